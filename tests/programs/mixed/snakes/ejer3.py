import random
p1 = p2 = n1 = n2 = 0
m = random.randint(1, 2)
while p1 < 64 and p2 < 64:
    d = random.randint(1, 6)
    if m == 1:
        p = p1 + d
    else:
        p = p2 + d
    if p in [4, 9, 29, 34, 46]:
        p = p + 3
    elif p in [8, 19, 38, 50, 60]:
        p = p - 3
    print("Jugador", m, "dado", d, "casilla", p)
    if m == 1:
        p1 = p
        n1 += 1
        m = 2
    else:
        p2 = p
        n2 += 1
        m = 1
if p1 > p2:
    print("Gana el jugador 1")
else:
    print("Gana el jugador 2")
print("El jugador 1 jugo " + n1 + " veces")
print("El jugador 2 jugo " + n2 + " veces")
