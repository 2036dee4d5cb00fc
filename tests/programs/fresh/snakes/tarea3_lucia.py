from random import random
# yo cuento cuanto le falta a cada uno para la meta
META = 64

def turno(quien, faltaA, faltaB, nA, nB):
    d = int(random() * 6) + 1
    if quien == 1:
        falta = faltaA - d
    else:
        falta = faltaB - d
    if META - falta in [4, 9, 29, 34, 46]:
        falta = falta - 3
    elif META - falta in [8, 19, 38, 50, 60]:
        falta = falta + 3
    print("J" + str(quien), "saca", d, "y le faltan", max(falta, 0))
    if quien == 1:
        if falta <= 0:
            return 1, nA + 1, nB
        return turno(2, falta, faltaB, nA + 1, nB)
    if falta <= 0:
        return 2, nA, nB + 1
    return turno(1, faltaA, falta, nA, nB + 1)

moneda = 1 if random() < 0.5 else 2
print("moneda:", moneda)
g, a, b = turno(moneda, META, META, 0, 0)
print("Tiradas de J1:", a, "| Tiradas de J2:", b)
print("Ganador: J" + str(g))
