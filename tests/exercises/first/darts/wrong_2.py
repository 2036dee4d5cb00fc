import math
from random import uniform

print("JUEGO DE DARDOS")
lanzamientos = int(input("Ingrese la cantidad de lanzamientos: "))
puntos = 0
aciertos = 0
errados = 0
for k in range(lanzamientos):
    d = math.hypot(uniform(-10, 10), uniform(-10, 10))
    if d <= 3:
        puntos += 10
        aciertos += 1
    elif d <= 6:
        puntos += 5
    elif d <= 10:
        puntos += 1
    else:
        errados += 1
        porcentaje = errados / lanzamientos * 100
print("Dianas conseguidas: %d" % aciertos)
print("Puntaje promedio: %.2f" % (puntos / lanzamientos))
print("Dardos fallados: %.1f %%" % porcentaje)
