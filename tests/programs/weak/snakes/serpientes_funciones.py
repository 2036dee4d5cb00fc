import random

def lanzar():
    return random.randrange(1, 6)

def revisar(casilla):
    if casilla in [4, 9, 29, 34, 46]:
        print("   Premio!")
        return casilla + 3
    if casilla in [8, 19, 38, 50, 60]:
        print("   Retroceso!")
        return casilla - 3
    return casilla

def main():
    lugar = {1: 0, 2: 0}
    veces = {1: 0, 2: 0}
    j = random.randrange(1, 2)
    print("Moneda:", j)
    fin = False
    while not fin:
        d = lanzar()
        print("Jugador", j, "lanza:", d)
        lugar[j] = revisar(lugar[j] + d)
        veces[j] += 1
        print("   Casilla actual:", lugar[j])
        if lugar[j] >= 64:
            fin = True
        else:
            j = 2 if j == 1 else 1
    print("Lanzamientos del jugador 1:", veces[1])
    print("Lanzamientos del jugador 2:", veces[2])
    print("El ganador es el jugador", j)

main()
