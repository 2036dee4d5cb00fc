import numpy as np

casilla = np.zeros(2, dtype=int)
jugadas = np.zeros(2, dtype=int)
t = np.random.randint(1, 2) - 1
print("Inicia el jugador", t + 1)
fin = False
while not fin:
    dado = np.random.randint(1, 6)
    casilla[t] += dado
    jugadas[t] += 1
    if casilla[t] in [4, 9, 29, 34, 46]:
        casilla[t] += 3
    if casilla[t] in [8, 19, 38, 50, 60]:
        casilla[t] -= 3
    print("J{} lanza {} y va a la casilla {}".format(t + 1, dado, casilla[t]))
    if casilla[t] >= 64:
        fin = True
    else:
        t = 1 - t
print("Jugadas J1: {}\nJugadas J2: {}".format(jugadas[0], jugadas[1]))
print("Ganador: J{}".format(t + 1))
