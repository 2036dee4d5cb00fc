import random

orden = [1, 2]
if random.randint(1, 2) == 2:
    orden = [2, 1]
lugar = [0, 0, 0]
veces = [0, 0, 0]
ganador = 0
ronda = 0
while ganador == 0:
    ronda += 1
    print("--- Ronda", ronda, "---")
    for j in orden:
        dado = random.randint(1, 6)
        veces[j] += 1
        lugar[j] += dado
        if lugar[j] in (4, 9, 29, 34, 46):
            lugar[j] += 3
        elif lugar[j] in (8, 19, 38, 50, 60):
            lugar[j] -= 3
        print(f"Jugador {j} tira {dado}, casilla {lugar[j]}")
        if lugar[j] >= 64 and ganador == 0:
            ganador = j
print(f"Ganó el jugador {ganador}")
print(f"Jugador 1: {veces[1]} jugadas")
print(f"Jugador 2: {veces[2]} jugadas")
