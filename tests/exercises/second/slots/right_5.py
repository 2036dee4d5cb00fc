import random

figuras = ["siete", "estrella", "campana", "naranja", "limon", "cereza"]
n = 0
while n < 5 or n > 20:
    n = int(input("Digite el numero de tiradas (entre 5 y 20): "))
pares = 0
trios = 0
gordos = 0
for i in range(n):
    fila = []
    for j in range(3):
        fila.append(figuras[int(random.random() * 6)])
    print(" | ".join(fila))
    fila.sort()
    if fila == ["siete", "siete", "siete"]:
        gordos += 1
    elif fila[0] == fila[2]:
        trios += 1
    elif fila[0] == fila[1] or fila[1] == fila[2]:
        pares += 1
con_premio = pares + trios + gordos
total = pares * 2 + trios * 20 + gordos * 500
if gordos > 0:
    print("Sacaste el premio mayor", gordos, "vez/veces")
else:
    print("No hubo premio mayor")
print(f"Ganaste ${total} gracias a {con_premio} tiradas ganadoras")
