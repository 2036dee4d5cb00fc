from random import random

def puntaje():
    r2 = (random() * 20 - 10) ** 2 + (random() * 20 - 10) ** 2
    if r2 <= 9:
        return 10
    if r2 <= 36:
        return 5
    if r2 <= 100:
        return 1
    return 0

nombre = input("Nombre del jugador: ")
while True:
    texto = input("Cantidad de dardos: ")
    if texto.isdigit() and 5 <= int(texto) <= 30:
        break
    print("Debe ser un entero entre 5 y 30")

tiros = [puntaje() for _ in range(int(texto))]
print("Resultados de", nombre)
print("Media:", sum(tiros) / len(tiros))
print("Fallados:", tiros.count(0) * 100 / len(tiros), "%")
print("Dianas:", tiros.count(10))
