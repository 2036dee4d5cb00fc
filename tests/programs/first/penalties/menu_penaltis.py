from random import *

def tanda():
    d = c = i = 0
    parados = 0
    for numero in ["primer", "segundo", "tercer", "cuarto", "quinto"]:
        print("Elige la zona de tu " + numero + " penalti")
        z = int(input())
        p = randint(0, 5)
        if z == p + 1:
            parados += 1
            print("Lo ha parado")
            continue
        print("Dentro!")
        if z in (3, 4):
            i += 1
        if z in (2, 5):
            c += 1
        if z in (1, 6):
            d += 1
    print("Has marcado " + str(d + c + i) + " goles")
    print("Te han parado " + str(parados) + " penaltis")
    print("Derecha: " + str(d) + " | Centro: " + str(c) + " | Izquierda: " + str(i))
    lista = sorted([(d, "la derecha"), (c, "el centro"), (i, "la izquierda")])
    print("Donde más has marcado es por " + lista[2][1])
    if lista[0][0] == 0:
        print("No has marcado por " + lista[0][1])

while True:
    print("MENU")
    print("1) Tirar penaltis")
    print("0) Salir")
    op = input("> ")
    if op == "1":
        tanda()
    elif op == "0":
        break
