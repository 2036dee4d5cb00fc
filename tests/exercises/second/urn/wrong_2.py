import random


def buscar_roja(bolas):
    posicion = 0
    for b in bolas:
        posicion += 1
        if b == "R":
            break
    return posicion


cuantas = int(input("Cuantas bolas se sacan: "))
urna = ["R"] * int(input("Cuantas rojas hay: ")) + ["A"] * int(input("Cuantas azules hay: "))
random.shuffle(urna)
mano = urna[:cuantas]
if mano.count("R") > mano.count("A"):
    color = "rojo"
elif mano.count("R") < mano.count("A"):
    color = "azul"
else:
    color = "empate"
print("Rojas que salieron ....", mano.count("R"))
print("Primera roja ..........", buscar_roja(mano))
print("Color mas repetido ....", color)
