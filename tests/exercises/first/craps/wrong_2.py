from random import randint

def lanzar():
    return randint(2, 12)

input("Pulsa Enter para lanzar los dados...")
inicio = lanzar()
lanz = 1
ganador = inicio in (7, 11)
if inicio not in (2, 3, 7, 11, 12):
    actual = None
    while actual not in (inicio, 7):
        actual = lanzar()
        lanz += 1
        print(f"Lanzamiento {lanz}: {actual}")
    ganador = actual == inicio
print("---- RESUMEN ----")
print(f"Suma inicial: {inicio}")
print(f"Lanzamientos: {lanz}")
if ganador:
    print("El jugador ganó")
else:
    print("El jugador perdió")
