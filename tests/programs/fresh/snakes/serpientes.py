from random import *

def avanzar(x):
    d = randint(1, 6)
    print("   dado =", d)
    x = x + d
    if x == 4 or 9 or 29 or 34 or 46:
        x = x + 3
    elif x == 8 or 19 or 38 or 50 or 60:
        x = x - 3
    print("   casillero =", x)
    return x

a = b = 0
vecesA = vecesB = 0
le_toca_a_1 = choice([1, 2]) == 1

while True:
    if le_toca_a_1:
        print("Turno del jugador 1")
        a = avanzar(a)
        vecesA += 1
        if a >= 64:
            print("EL JUGADOR 1 ES EL GANADOR!!!")
            break
    else:
        print("Turno del jugador 2")
        b = avanzar(b)
        vecesB += 1
        if b >= 64:
            print("EL JUGADOR 2 ES EL GANADOR!!!")
            break
    le_toca_a_1 = not le_toca_a_1

print("Lanzamientos jugador 1:", vecesA)
print("Lanzamientos jugador 2:", vecesB)
