import random

def moneda():
    if random.random() < 0.5:
        return 1
    return 2

def dado():
    return random.choice(range(1, 7))

def revisar(c):
    if c in {4, 9, 29, 34, 46}:
        return c + 3
    if c in {8, 19, 38, 50, 60}:
        return c - 3
    return c
