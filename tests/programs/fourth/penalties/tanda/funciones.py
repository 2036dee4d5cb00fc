import math
from random import random

def arquero():
    return math.floor(random() * 6) + 1

def lado(z):
    return ["derecho", "central", "izquierdo", "izquierdo", "central", "derecho"][z - 1]

def informe(r):
    lados = ["derecho", "central", "izquierdo"]
    print("Total de aciertos:", len(r) - r.count("fallo"))
    print("Total de fallos:", r.count("fallo"))
    for l in lados:
        print("Goles en el sector", l + ":", r.count(l))
    print("La mayor cantidad de goles entró por el sector", max(lados, key=r.count))
    for l in lados:
        if l not in r:
            print("Por el sector", l, "no entró ningún gol")
