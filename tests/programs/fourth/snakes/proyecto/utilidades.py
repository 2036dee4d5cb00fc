import random

META = 64
ESPECIALES = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49,
              8: 5, 19: 16, 38: 35, 50: 47, 60: 57}

def lanzar(caras):
    return random.randrange(caras) + 1

def ajustar(casillero):
    return ESPECIALES.get(casillero, casillero)
