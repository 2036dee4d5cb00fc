import math
import random


def pedir_zona():
    z = int(input("Digite la zona del disparo (1 a 6): "))
    while z < 1 or z > 6:
        z = int(input("Error. Digite la zona otra vez: "))
    return z


def arquero():
    return math.floor(random.uniform(1, 7))


def lado(z):
    return ["derecho", "central", "izquierdo", "izquierdo", "central", "derecho"][z - 1]


def reporte(anotados, tapados):
    print("Total de penales anotados:", len(anotados))
    print("Total de penales no anotados:", len(tapados))
    todos = ["izquierdo", "central", "derecho"]
    for x in todos:
        print("Anotados en el sector", x, ":", anotados.count(x))
    print("Donde más anotó fue el sector", max(todos, key=anotados.count))
    for x in todos:
        if x not in anotados:
            print("No anotó en el sector", x)
