import random
n = int(input("Paradas: "))
c = int(input("Plazas: "))
v = t = 0
for i in range(n):
    v = max(0, v - random.randint(0, 3))
    e = random.randint(0, 8)
    s = min(e, c - v)
    v += s
    t += s
print("Viajeros en el autobús:", v)
print("Se quedaron en tierra:", t)
