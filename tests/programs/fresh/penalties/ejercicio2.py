import random

goles = 0
fallos = 0
derecha = 0
centro = 0
izquierda = 0

for i in range(5):
    tiro = int(input("Ingrese la zona del tiro (1 a 6): "))
    portero = random.randrange(1, 6)
    print("El portero eligió la zona", portero)
    if tiro != portero:
        print("Gol")
        goles = goles + 1
        if tiro == 1 or tiro == 6:
            derecha = derecha + 1
        elif tiro == 2 or tiro == 5:
            centro = centro + 1
        else:
            izquierda = izquierda + 1
    else:
        print("Fallaste")
        fallos = fallos + 1

print("Cantidad de goles:", goles)
print("Cantidad de fallos:", fallos)
print("Goles por la derecha:", derecha)
print("Goles por el centro:", centro)
print("Goles por la izquierda:", izquierda)

if derecha > centro and derecha > izquierda:
    print("La mayoría de goles fue por la derecha")
elif centro > izquierda:
    print("La mayoría de goles fue por el centro")
else:
    print("La mayoría de goles fue por la izquierda")

if derecha == 0:
    print("No hubo goles por la derecha")
if centro == 0:
    print("No hubo goles por el centro")
if izquierda == 0:
    print("No hubo goles por la izquierda")
