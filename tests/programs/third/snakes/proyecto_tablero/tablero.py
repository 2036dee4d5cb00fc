PREMIOS = [4, 9, 29, 34, 46]
CASTIGOS = [8, 19, 38, 50, 60]


def mover(casilla, dado):
    casilla += dado
    if casilla in PREMIOS:
        return casilla + 3
    if casilla in CASTIGOS:
        return casilla - 3
    return casilla


def dibujar(pos):
    for f in range(7, -1, -1):
        fila = list(range(f * 8 + 1, f * 8 + 9))
        if f % 2:
            fila.reverse()
        for n in fila:
            fichas = "".join(j for j in pos if min(pos[j], 64) == n)
            print("[%2s]" % (fichas or n), end="")
        print()
