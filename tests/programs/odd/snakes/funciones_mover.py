import random

def premio(p):
    if p in [4, 9, 29, 34, 46]:
        p = p + 3

def castigo(p):
    if p in [8, 19, 38, 50, 60]:
        p = p - 3

p = {1: 0, 2: 0}
c = {1: 0, 2: 0}
j = random.randint(1, 2)
while p[1] < 64 and p[2] < 64:
    d = random.randint(1, 6)
    p[j] += d
    c[j] += 1
    premio(p[j])
    castigo(p[j])
    print("Jugador", j, "dado", d, "posicion", p[j])
    j = 2 if j == 1 else 1
print("Ganador: jugador", 1 if p[1] >= 64 else 2)
print("El jugador 1 tiro " + c[1] + " veces")
print("El jugador 2 tiro " + c[2] + " veces")
