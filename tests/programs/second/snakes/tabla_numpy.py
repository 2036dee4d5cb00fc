import numpy as np

tablero = np.zeros(80, dtype=int)
tablero[[4, 9, 29, 34, 46]] = 3
tablero[[8, 19, 38, 50, 60]] = -3

pos = np.array([0, 0])
jugadas = np.array([0, 0])
t = np.random.randint(1, 3) - 1

print("Tiro\tJugador\tDado\tPos J1\tPos J2")
while pos.max() <= 64:
    dado = np.random.randint(1, 7)
    pos[t] += dado
    pos[t] += tablero[pos[t]]
    jugadas[t] += 1
    print(jugadas.sum(), t + 1, dado, pos[0], pos[1], sep="\t")
    t = 1 - t

print()
print("Jugadas por jugador:", jugadas)
print("Ganador:", np.argmax(pos) + 1)
