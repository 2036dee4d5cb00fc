# -*- coding: utf-8 -*-
import random

especiales = {4: 3, 9: 3, 29: 3, 34: 3, 46: 3, 8: -3, 19: -3, 38: -3, 50: -3, 60: -3}

def dibujar(p):
    for fila in range(7, -1, -1):
        linea = ""
        for col in range(1, 9):
            n = fila * 8 + col
            if n == p[1] and n == p[2]:
                linea += "[XO]"
            elif n == p[1]:
                linea += "[X ]"
            elif n == p[2]:
                linea += "[ O]"
            else:
                linea += "[%2d]" % n
        print(linea)

def jugar():
    p = {1: 1, 2: 1}
    tiros = {1: 0, 2: 0}
    quien = random.randint(1, 2)
    print("La moneda cayó en", quien)
    ganador = 0
    while ganador == 0:
        input("Turno del Jugador %d (Enter)" % quien)
        dado = random.randint(1, 6)
        tiros[quien] += 1
        p[quien] += dado
        p[quien] += especiales.get(p[quien], 0)
        print("Dado:", dado)
        dibujar(p)
        if p[quien] >= 64:
            ganador = quien
        quien = 3 - quien
    print("======= RESULTADOS =======")
    print("Tiros del Jugador 1:", tiros[1])
    print("Tiros del Jugador 2:", tiros[2])
    print("El ganador es el Jugador", ganador)

opcion = ""
while opcion != "3":
    print("\n1. Jugar\n2. Instrucciones\n3. Salir")
    opcion = input("Elija una opción: ")
    if opcion == "1":
        jugar()
    elif opcion == "2":
        print("Gana el primero que llegue a la casilla 64. El jugador 1 es X y el 2 es O.")
    elif opcion != "3":
        print("Opción no válida")
print("Adiós")
