# -*- coding: utf-8 -*-
"""
Created on Tue Oct 10 22:41:07 2023

@author: Ximena
"""
import random

def casilla_especial(p):
    if p == 4 or p == 9 or p == 29 or p == 34 or p == 46:
        print("Caíste en una escalera, avanzas 3")
        p = p + 3
    elif p == 8 or p == 19 or p == 38 or p == 50 or p == 60:
        print("Caíste en una serpiente, retrocedes 3")
        p = p - 3
    return p

posiciones = {"Jugador 1": 0, "Jugador 2": 0}
intentos = {"Jugador 1": 0, "Jugador 2": 0}
nombre = "Jugador " + str(random.randint(1, 2))
print("Parte el", nombre)
fin = 0
while fin == 0:
    lanzamiento = random.randint(1, 6)
    intentos[nombre] = intentos[nombre] + 1
    posiciones[nombre] = posiciones[nombre] + lanzamiento
    casilla_especial(posiciones[nombre])
    print(nombre, "lanzó", lanzamiento, "y va en la casilla", posiciones[nombre])
    if posiciones[nombre] >= 64:
        fin = 1
    elif nombre == "Jugador 1":
        nombre = "Jugador 2"
    else:
        nombre = "Jugador 1"

print("Ganador:", nombre)
for clave in intentos:
    print(clave, "jugó", intentos[clave], "turnos")
