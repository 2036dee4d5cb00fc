import random

simbolos = ["cereza", "limon", "naranja", "campana", "estrella", "siete"]
n = int(input("Cuantas tiradas? "))
total = 0
premiadas = 0
gordos = 0
for i in range(n):
    a, b, c = random.choices(simbolos, k=3)
    print(a, b, c)
    if a == "siete" and b == "siete" and c == "siete":
        total += 500
        gordos += 1
    if a == b and b == c:
        total += 20
        premiadas += 1
    elif a == b or b == c or a == c:
        total += 2
        premiadas += 1
print(f"Ganaste {total} monedas en {premiadas} tiradas con premio.")
print(f"Premios gordos: {gordos}")
