import random

n = int(input("Número de dardos: "))
total = 0
dianas = 0
fallos = 0
i = 0
while i < n:
    x = random.randint(-10, 10)
    y = random.randint(-10, 10)
    distancia = (x ** 2 + y ** 2) ** 0.5
    if distancia <= 3:
        dianas = dianas + 1
        total = total + 10
    elif distancia <= 6:
        total = total + 5
    elif distancia <= 10:
        total = total + 1
    else:
        fallos = fallos + 1
    i = i + 1
print("Número de dianas:", dianas)
print("Promedio por dardo:", round(total / n, 2))
print("Porcentaje de fallados:", round(fallos * 100 / n, 2), "%")
