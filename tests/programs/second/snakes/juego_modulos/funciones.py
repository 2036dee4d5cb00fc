import random as rd


def lanzar_dado():
    return rd.randrange(1, 7)


def lanzar_moneda():
    return rd.randrange(1, 3)


def revisar(casilla):
    if casilla in (4, 9, 29, 34, 46):
        return casilla + 3
    if casilla in (8, 19, 38, 50, 60):
        return casilla - 3
    return casilla
