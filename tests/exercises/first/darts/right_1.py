import random
import math

cantidad = int(input("¿Cuántos dardos vas a tirar? "))
suma = 0
centro = 0
afuera = 0
for i in range(1, cantidad + 1):
    x = random.uniform(-10, 10)
    y = random.uniform(-10, 10)
    dist = math.sqrt(x * x + y * y)
    if dist > 10:
        p = 0
        afuera += 1
    elif dist > 6:
        p = 1
    elif dist > 3:
        p = 5
    else:
        p = 10
        centro += 1
    suma += p
    print(f"Dardo {i}: ({x:.2f}, {y:.2f}) -> {p} puntos")
print(f"Hiciste {centro} dianas con {cantidad} dardos")
print(f"Tu promedio fue {suma / cantidad:.2f} puntos")
print(f"Fallaste el {afuera / cantidad * 100:.1f}% de los tiros")
