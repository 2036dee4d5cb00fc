from random import random
from math import pi

N = int(input("N = "))
puntos = [(random(), random()) for i in range(N)]
aciertos = len([p for p in puntos if p[0] ** 2 + p[1] ** 2 < 1])
aprox = aciertos / N * 4
dif = abs(pi - aprox)
print("Pi aproximado:", f"{aprox:.8f}")
print("Error:", f"{dif:.8f}")
print("Dardos dentro:", aciertos)
print("Calidad:", "BUENA" if dif < 0.1 else "MALA")
