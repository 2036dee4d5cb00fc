import random
a = b = ta = tb = 0
turno = random.randint(1, 2)
print("Comienza el jugador", turno)
while a < 64 or b < 64:
    d = random.randrange(1, 6)
    if turno == 1:
        a += d
        ta += 1
        if a in (4, 9, 29, 34, 46): a += 3
        if a in (8, 19, 38, 50, 60): a += 3
        print("Jugador 1: dado", d, "casilla", a)
        turno = 2
    else:
        b += d
        tb += 1
        if b in (4, 9, 29, 34, 46): b += 3
        if b in (8, 19, 38, 50, 60): b += 3
        print("Jugador 2: dado", d, "casilla", b)
        turno = 1
print("El jugador 1 jugo", ta, "veces")
print("El jugador 2 jugo", tb, "veces")
