import random

# se cuenta cuanto le falta a cada uno para llegar
falta = {"Rojo": 64, "Azul": 64}
tiros = {"Rojo": 0, "Azul": 0}
print("*** CARRERA A LA META ***")
if random.randint(1, 2) == 1:
    quien = "Rojo"
else:
    quien = "Azul"
print("La moneda dice que arranca", quien)
while True:
    d = random.randint(1, 6)
    tiros[quien] += 1
    falta[quien] -= d
    if 64 - falta[quien] in (4, 9, 29, 34, 46):
        falta[quien] -= 3
        print("Premio!")
    elif 64 - falta[quien] in (8, 19, 38, 50, 60):
        falta[quien] += 3
        print("Castigo!")
    if falta[quien] <= 0:
        print(quien, "saca", d, "y llega")
        break
    print(quien, "saca", d, "y le faltan", falta[quien], "casilleros")
    quien = "Azul" if quien == "Rojo" else "Rojo"
print()
for color in tiros:
    print(color, "jugo", tiros[color], "veces")
print("Se lleva la partida:", quien)
