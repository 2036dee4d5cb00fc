import random
efecto = dict.fromkeys((4, 9, 29, 34, 46), 3) | dict.fromkeys((8, 19, 38, 50, 60), -3)
destino = [[c + d + efecto.get(c + d, 0) for d in range(1, 7)] for c in range(64)]

def partida():
    estado = [0, 0]
    jugadas = [0, 0]
    signo = random.choice((-1, 1))
    while True:
        i = (signo + 1) // 2
        estado[i] = random.choice(destino[estado[i]])
        jugadas[i] += 1
        if estado[i] >= 64:
            return estado, jugadas
        signo *= -1

e, j = partida()
for fila in (["", "Jugador I", "Jugador II"], ["Casilla", *e], ["Jugadas", *j],
             ["¿Ganó?", *["sí" if x >= 64 else "no" for x in e]]):
    print("│".join(str(x).center(12) for x in fila))
