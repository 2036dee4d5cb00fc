import random
uno = 0
dos = 0
for ronda in range(10):
    x = random.randint(1, 6)
    uno += x
    print("jugador 1 tira", x, "total", uno)
    y = random.randint(1, 6)
    dos += y
    print("jugador 2 tira", y, "total", dos)
if uno > dos:
    print("gana jugador 1")
else:
    print("gana jugador 2")
