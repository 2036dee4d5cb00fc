import random
j1 = 0
j2 = 0
moneda = random.randint(1, 2)
if moneda == 1:
    print("Empieza el jugador 1")
    dado = random.randint(1, 6)
    j1 = j1 + dado
    print("El jugador 1 saco", dado, "y esta en la casilla", j1)
else:
    print("Empieza el jugador 2")
    dado = random.randint(1, 6)
    j2 = j2 + dado
    print("El jugador 2 saco", dado, "y esta en la casilla", j2)
