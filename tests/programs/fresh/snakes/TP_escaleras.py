# TP 2 - Programacion I - comision B
import random

ESCALERAS = (4, 9, 29, 34, 46)
SERPIENTES = (8, 19, 38, 50, 60)

def tirar_moneda():
    return random.choice(["1", "2"])

def tirar_dado():
    return random.choice([1, 2, 3, 4, 5, 6])

def mover(nro, lugar):
    cuanto = tirar_dado()
    lugar += cuanto
    if lugar in ESCALERAS: lugar += 3
    elif lugar in SERPIENTES: lugar -= 3
    print("El jugador {} sacó un {} y quedó en el casillero {}".format(nro, cuanto, lugar))
    return lugar

def main():
    lugar1, lugar2, tiros1, tiros2 = 0, 0, 0, 0
    if tirar_moneda() == 1:
        juega = 1
    else:
        juega = 2
    print("Arranca el jugador", juega)
    while max(lugar1, lugar2) < 64:
        if juega == 1:
            lugar1 = mover(1, lugar1)
            tiros1 =+ 1
        else:
            lugar2 = mover(2, lugar2)
            tiros2 =+ 1
        juega = juega % 2 + 1
    print("Cantidad de tiros del jugador 1: {}".format(tiros1))
    print("Cantidad de tiros del jugador 2: {}".format(tiros2))
    print("Ganó el jugador {}".format(1 if lugar1 > lugar2 else 2))

main()
