from random import randint

def tirar():
    return randint(1, 6)

def revisar(p):
    if p == 4 or p == 9 or p == 29 or p == 34 or p == 46:
        print("   escalera, subis 3")
        p += 3
    elif p == 8 or p == 19 or p == 38 or p == 50 or p == 60:
        print("   serpiente, bajas 3")
        p -= 3
    return p

pos = {1: 0, 2: 0}
cant = {1: 0, 2: 0}
actual = randint(1, 2)
while pos[1] < 64 and pos[2] < 64:
    x = tirar()
    print("Jugador", actual, "sacaste un", x)
    pos[actual] = revisar(pos[actual] + x)
    print("   estas en el casillero", pos[actual])
    cant[actual] += 1
    actual = actual % 2 + 1
print("FIN DEL JUEGO")
print("Tiradas del jugador 1:", cant[1])
print("Tiradas del jugador 2:", cant[2])
print("El ganador es el jugador", actual)
