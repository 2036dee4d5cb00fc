import math
from random import random


def simular(n):
    aciertos = 0
    for i in range(n):
        if math.sqrt(random() ** 2 + random() ** 2) <= 1:
            aciertos += 1
    return aciertos


n = int(input("Ingresa el numero de dardos: "))
aciertos = simular(n)
aprox = 4 * simular(n) / n
error = abs(math.pi - aprox)
calidad = "buena" if error < 0.1 else "mala"
print(f"Con {aciertos} aciertos pi vale {aprox:.5f}, el error es {error:.5f} y la estimacion es {calidad}.")
