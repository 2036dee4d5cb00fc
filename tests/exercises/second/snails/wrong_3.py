import random


def mover(lista):
    for i in range(len(lista)):
        lista[i] += random.choice((1, 2, 3, 4))


nombre = input("Tu nombre: ")
caracoles = [0] * int(input("Cantidad de caracoles: "))
meta = int(input("Meta en cm: "))
t = 0
while max(caracoles) < meta:
    mover(caracoles)
    t += 1
record = 0
ganador = 0
empate = False
for i in range(len(caracoles)):
    if caracoles[i] > record:
        record = caracoles[i]
        ganador = i + 1
    elif caracoles[i] == record:
        empate = True
if empate:
    print(f"{nombre}, no gana nadie: empataron con {record} cm en {t} turnos.")
else:
    print(f"{nombre}, gana el caracol {ganador} con {record} cm en {t} turnos.")
