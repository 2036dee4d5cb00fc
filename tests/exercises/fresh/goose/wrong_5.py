import random

def tirar():
    return int(random.random() * 6) + 1

jugador = input("Nombre del jugador: ")
lugar = turnos = rebotes = calaveras = 0
while True:
    turnos += 1
    lugar += tirar()
    if lugar >= 20:
        rebotes += 1
        lugar = 40 - lugar
    if lugar == 20:
        break
    if lugar == 6:
        lugar = 12
    if lugar == 15:
        calaveras += 1
        lugar = 0
print("Felicidades", jugador + ", llegaste")
print("LANZAMIENTOS:", turnos)
print("CALAVERAS:", calaveras)
print("REBOTES:", rebotes)
