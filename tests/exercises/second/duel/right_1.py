import random

caras = [0, 2, 3, 4, 5, 6]
n = int(input("N: "))
a = sum(random.choices(caras, k=n))
b = sum(random.choices(caras, k=n))
if a == b:
    g = "ninguno (empate)"
elif a > b:
    g = "Ana"
else:
    g = "Beto"
print("Ganador:", g)
print("Puntos de Ana:", a)
print("Puntos de Beto:", b)
