import random
pos = [0, 0]
veces = [0, 0]
t = random.randint(0, 1)
while pos[0] < 64 and pos[1] < 64:
    dado = random.randint(1, 6)
    pos[t] += dado
    veces[t] =+ 1
    if pos[t] == 4 or 9 or 29 or 34 or 46:
        pos[t] += 3
    elif pos[t] == 8 or 19 or 38 or 50 or 60:
        pos[t] -= 3
    print("Jugador", t + 1, "saca", dado, "y queda en", pos[t])
    t = 1 - t
print("Jugadas del jugador 1:", veces[0])
print("Jugadas del jugador 2:", veces[1])
print("Gana el jugador", t + 1)
