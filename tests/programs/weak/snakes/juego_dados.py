import random

def casilla_especial(pos):
    if pos in (4, 9, 29, 34, 46):
        print("Escalera, avanzas 3")
        pos = pos + 3
    if pos in (8, 19, 38, 50, 60):
        print("Serpiente, retrocedes 3")
        pos = pos - 3
    return pos

pos1 = pos2 = 0
n1 = n2 = 0
leToca1 = random.choice([1, 2]) == 1
while True:
    dado = random.randint(1, 6)
    if leToca1:
        n1 += 1
        pos1 += dado
        print("J1 dado =", dado)
        casilla_especial(pos1)
    else:
        n2 += 1
        pos2 += dado
        print("J2 dado =", dado)
        casilla_especial(pos2)
    print("Posiciones: J1 =", pos1, " J2 =", pos2)
    if pos1 >= 64 or pos2 >= 64:
        break
    leToca1 = not leToca1
print("Turnos J1:", n1)
print("Turnos J2:", n2)
print("Ganador:", "J1" if pos1 > pos2 else "J2")
