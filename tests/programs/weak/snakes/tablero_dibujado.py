from random import randrange
import os

class Ficha:
    def __init__(self, nombre, letra):
        self.nombre = nombre
        self.letra = letra
        self.casilla = 1
        self.tiros = 0

    def jugar(self):
        input(self.nombre + ", pulsa Intro para tirar ")
        d = randrange(6) + 1
        self.tiros += 1
        self.casilla += d
        print("Te ha salido un", d)
        if self.casilla in {4, 9, 29, 34, 46}:
            print("¡Escalera! Subes tres")
            self.casilla += 3
        elif self.casilla in {8, 19, 38, 50, 60}:
            print("¡Serpiente! Bajas tres")
            self.casilla -= 3

def pintar(a, b):
    for f in range(7, -1, -1):
        fila = []
        for n in range(f * 8 + 1, f * 8 + 9):
            t = ""
            if a.casilla == n:
                t += a.letra
            if b.casilla == n:
                t += b.letra
            fila.append("[" + (t or str(n)).rjust(2) + "]")
        if f % 2 == 1:
            fila.reverse()
        print("".join(fila))

os.system("cls")
a = Ficha(input("Nombre del primer jugador: "), "X")
b = Ficha(input("Nombre del segundo jugador: "), "O")
toca, espera = (a, b) if randrange(1, 3) == 1 else (b, a)
print("Empieza", toca.nombre)
while True:
    toca.jugar()
    pintar(a, b)
    if toca.casilla > 64:
        break
    toca, espera = espera, toca
print("Ha ganado", toca.nombre, "con", toca.tiros, "tiradas")
print(espera.nombre, "ha perdido con", espera.tiros, "tiradas")
