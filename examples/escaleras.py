"""Escaleras y Serpientes: dos jugadores, 64 casillas. Compruébalo con `recreo evaluar escaleras escaleras.py`."""

import random

META = 64
PREMIOS = {4, 9, 29, 34, 46}
CASTIGOS = {8, 19, 38, 50, 60}
PASO = 3


def avanzar(casilla: int, dado: int) -> int:
    casilla += dado
    if casilla in PREMIOS:
        return casilla + PASO
    if casilla in CASTIGOS:
        return casilla - PASO
    return casilla


def jugar() -> None:
    casillas = {1: 0, 2: 0}
    jugadas = {1: 0, 2: 0}
    jugador = random.randint(1, 2)
    print(f"Empieza el jugador {jugador}.")
    while True:
        dado = random.randint(1, 6)
        casillas[jugador] = avanzar(casillas[jugador], dado)
        jugadas[jugador] += 1
        print(f"El jugador {jugador} saca {dado} y queda en la casilla {casillas[jugador]}.")
        if casillas[jugador] >= META:
            break
        jugador = 3 - jugador
    for numero, veces in jugadas.items():
        print(f"El jugador {numero} jugó {veces} veces.")
    print(f"Gana el jugador {jugador}.")


if __name__ == "__main__":
    jugar()
