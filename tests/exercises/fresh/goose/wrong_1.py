import random

casilla = 0
n_lanz = 0
n_rebotes = 0
n_calavera = 0
while casilla != 20:
    casilla = casilla + random.randrange(1, 6)
    n_lanz = n_lanz + 1
    if casilla > 20:
        casilla = 20 - (casilla - 20)
        n_rebotes = n_rebotes + 1
    if casilla == 6:
        casilla = 12
    elif casilla == 15:
        casilla = 0
        n_calavera = n_calavera + 1
print(f"Fin de la partida: {n_lanz} lanzamientos, {n_rebotes} rebotes y {n_calavera} calaveras.")
