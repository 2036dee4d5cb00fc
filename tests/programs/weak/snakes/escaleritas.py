import random

def mover(p, dado):
    p = p + dado
    if p == 4 or 9 or 29 or 34 or 46:
        p = p + 3
    elif p == 8 or 19 or 38 or 50 or 60:
        p = p - 3
    return p

uno, dos = 0, 0
t_uno, t_dos = 0, 0
quien = random.randint(1, 2)
print("La moneda eligió al jugador", quien)
while uno < 64 and dos < 64:
    dado = random.randint(1, 6)
    print("Turno del jugador", quien, "- salió", dado)
    if quien == 1:
        uno = mover(uno, dado)
        t_uno += 1
        print("Ahora estás en la casilla", uno)
        quien = 2
    else:
        dos = mover(dos, dado)
        t_dos += 1
        print("Ahora estás en la casilla", dos)
        quien = 1
print("Jugador 1 tuvo", t_uno, "turnos y jugador 2 tuvo", t_dos, "turnos")
if uno > dos:
    print("Jugador 1 es el campeón :D")
else:
    print("Jugador 2 es el campeón :D")
