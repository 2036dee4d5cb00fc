import random
a = 0
b = 0
while True:
    d = random.randint(1, 6)
    a = a + d
    if a in [4, 9, 29, 34, 46]:
        a = a + 3
    print("jugador 1 saco", d, "esta en", a)
    if a >= 64:
        print("GANO JUGADOR 1")
        break
    d = random.randint(1, 6)
    b = b + d
    if b in [4, 9, 29, 34, 46]:
        b = b + 3
    print("jugador 2 saco", d, "esta en", b)
    if b >= 64:
        print("GANO JUGADOR 2")
        break
