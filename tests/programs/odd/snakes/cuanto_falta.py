from random import randrange, random
# cuento lo que le falta a cada uno para la meta
falta = {True: 64, False: 64}
veces = {True: 0, False: 0}
color = {True: "Rojo", False: "Azul"}
premio = [64 - c for c in (4, 9, 29, 34, 46)]
castigo = [64 - c for c in (8, 19, 38, 50, 60)]
rojo = random() < 0.5
print("La moneda favorece a", color[rojo])
while min(falta.values()) > 0:
    d = 6 - randrange(6)
    falta[rojo] -= d
    falta[rojo] -= 3 * (falta[rojo] in premio) - 3 * (falta[rojo] in castigo)
    veces[rojo] += 1
    print(color[rojo], "saca", d, "y le faltan", max(falta[rojo], 0))
    rojo = not rojo
print()
print(color[rojo], "se queda con las ganas tras", veces[rojo], "intentos.")
print("La copa es para", color[not rojo], "que necesitó", veces[not rojo], "intentos.")
