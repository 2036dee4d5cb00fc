import os
from random import randrange
from tablero import dibujar, mover


def partida():
    pos = {"A": 0, "B": 0}
    tiros = {"A": 0, "B": 0}
    turno = "A" if randrange(1, 3) == 1 else "B"
    print("Comienza", turno)
    ganador = None
    while ganador is None:
        input("Turno de " + turno + " [Enter]")
        os.system("cls" if os.name == "nt" else "clear")
        d = randrange(6) + 1
        tiros[turno] += 1
        pos[turno] = mover(pos[turno], d)
        dibujar(pos)
        print("Dado:", d)
        if pos[turno] >= 64:
            ganador = turno
        turno = "B" if turno == "A" else "A"
    print("🏆 ¡Felicidades, jugador " + ganador + "! 🏆")
    print("Lanzamientos -> A: {A} | B: {B}".format(**tiros))


op = ""
while op != "3":
    print("\n1) Jugar\n2) Instrucciones\n3) Salir")
    op = input("Opción: ")
    if op == "1":
        partida()
    elif op == "2":
        print("Gana el primero que llegue a la casilla 64.")
    elif op != "3":
        print("Esa opción no existe")
