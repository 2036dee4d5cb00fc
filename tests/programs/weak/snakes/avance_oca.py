import random

posicion1 = 0
posicion2 = 0
turno = random.randint(1, 2)
print("Sale primero el jugador", turno)

while posicion1 < 64 and posicion2 < 64:
    tirada = random.randint(1, 6)
    if turno == 1:
        posicion1 = posicion1 + tirada
        if posicion1 in [4, 9, 29, 34, 46]:
            posicion1 = posicion1 + 3
        print("El jugador 1 saca un", tirada, "y va a la casilla", posicion1)
        turno = 2
    elif turno == 2:
        posicion2 = posicion2 + tirada
        if posicion2 in [4, 9, 29, 34, 46]:
            posicion2 = posicion2 + 3
        print("El jugador 2 saca un", tirada, "y va a la casilla", posicion2)
        turno = 1

print("Fin de la partida")
