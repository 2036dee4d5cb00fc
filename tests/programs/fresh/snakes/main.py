from random import randint

CASILLAS = 64
buenas = [4, 9, 29, 34, 46]
malas = [8, 19, 38, 50, 60]


def partida():
    sitio = [0, 0]
    tiradas = [0, 0]
    activo = randint(0, 1)
    print(f"Cara o cruz: sale el jugador {activo + 1}")
    acabado = False
    while not acabado:
        puntos = randint(1, 6)
        tiradas[activo] += 1
        nueva = sitio[activo] + puntos
        nueva += 3 * buenas.count(nueva) - 3 * malas.count(nueva)
        print(f"[Jugador {activo + 1}] dado {puntos}: de {sitio[activo]} a {nueva}")
        sitio[activo] = nueva
        acabado = nueva >= CASILLAS
        activo = 1 - activo
    print("-" * 30)
    print(f"Ha ganado el jugador {activo + 1}")
    print(f"El jugador 1 ha tirado {tiradas[0]} veces")
    print(f"El jugador 2 ha tirado {tiradas[1]} veces")


if __name__ == "__main__":
    partida()
