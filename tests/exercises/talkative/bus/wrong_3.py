import random
n = int(input("Introduce las paradas: "))
c = int(input("Introduce las plazas: "))
v = t = 0
for i in range(n):
    v = max(0, v - random.randint(0, 3))
    v += random.randint(0, 8)
    if v > c:
        t += v - c
        v = c
print("Viajeros tras la última parada:", v)
