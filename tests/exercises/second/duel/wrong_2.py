import random

n = int(input("Con cuantos dados van a jugar? "))
puntos = {"Ana": 0, "Beto": 0}
for jugador in puntos:
    for i in range(n):
        cara = random.randrange(1, 6)
        if cara > 1:
            puntos[jugador] += cara
print("JUGADOR   PUNTOS")
for jugador in puntos:
    print(f"{jugador:<10}{puntos[jugador]:>4}")
if puntos["Ana"] > puntos["Beto"]:
    print("Felicidades Ana, ganaste!")
elif puntos["Ana"] < puntos["Beto"]:
    print("Felicidades Beto, ganaste!")
else:
    print("Empataron!")
