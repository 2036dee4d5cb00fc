import random

def pedir():
    z = int(input("Zona: "))
    while z < 1 or z > 6:
        z = int(input("Error, ingrese otra vez la zona: "))
    return z

def informe(g, f, v):
    n = ["la derecha", "el centro", "la izquierda"]
    print("Hubo", g, "goles y", f, "tiros fallados")
    for i in range(3):
        print("Goles por", n[i] + ":", v[i])
    print("La mayoría de los goles entró por", n[v.index(max(v))])
    for i in range(3):
        if v[i] == 0:
            print("No hubo goles por", n[i])

v = [0, 0, 0]
g = 0
f = 0
for t in range(5):
    z = pedir()
    if z == random.randint(1, 6):
        f += 1
        print("Atajó!")
    else:
        g += 1
        print("Gol!")
    if z in [1, 6]:
        v[0] += 1
    elif z in [2, 5]:
        v[1] += 1
    else:
        v[2] += 1
informe(g, f, v)
