import numpy as np

tablero = np.zeros(80, dtype=int)
tablero[[4, 9, 29, 34, 46]] = 3
tablero[[8, 19, 38, 50, 60]] = -3
posicion = np.array([0, 0])
jugadas = np.array([0, 0])

j = np.random.randint(1, 3)
print("Sale primero: J" + str(j))
print("Jugador\tDado\tJ1\tJ2")
while posicion.max() <= 64:
    dado = np.random.randint(1, 7)
    cae = posicion[j-1] + dado
    posicion[j-1] = cae + tablero[cae]
    jugadas[j-1] += 1
    print(j, dado, posicion[0], posicion[1], sep="\t")
    j = j % 2 + 1

print("Número de jugadas de cada jugador:", jugadas)
print("Vencedor: J" + str(np.argmax(posicion) + 1))
