from random import randrange
import os
import time

PREMIOS = [4, 9, 29, 34, 46]
CASTIGOS = [8, 19, 38, 50, 60]

def lanzar():
    return randrange(1, 7)

def mover(casilla, puntos):
    casilla += puntos
    if casilla in PREMIOS:
        print("  ¡Escalera! Avanzas 3 casillas")
        casilla += 3
    elif casilla in CASTIGOS:
        print("  ¡Uy, una serpiente! Retrocedes 3 casillas")
        casilla -= 3
    return casilla

os.system("cls")
print("*** BIENVENIDOS A ESCALERAS Y SERPIENTES ***")
nombres = []
nombres.append(input("Nombre del primer jugador: "))
nombres.append(input("Nombre del segundo jugador: "))
print("Lanzando la moneda...")
time.sleep(1)
t = randrange(2)
print(f"Comienza {nombres[t]}")
pos = [1, 1]
veces = [0, 0]
while True:
    input(f"\n{nombres[t]}, presiona ENTER para lanzar el dado ")
    d = lanzar()
    print(f"  Sacaste un {d}")
    pos[t] = mover(pos[t], d)
    veces[t] += 1
    print(f"  Quedas en la casilla {pos[t]}")
    if pos[t] >= 64:
        break
    t = 1 - t
print(f"\n¡¡Felicidades {nombres[t]}, ganaste!!")
print(f"{nombres[0]} lanzó {veces[0]} veces y {nombres[1]} lanzó {veces[1]} veces.")
