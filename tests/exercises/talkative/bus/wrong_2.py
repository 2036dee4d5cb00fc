import random
n = int(input("Cuántas paradas hay: "))
c = int(input("Cuántas plazas hay: "))
v = t = 0
for i in range(n):
    b = random.randint(0, 3)
    if b < v:
        v -= b
    e = random.randint(0, 8)
    s = min(e, c - v)
    v += s
    t += e - s
print(f"Lleva {v} viajeros y ha dejado en tierra a {t} personas.")
