import random

META = 25

casilla = 0
lanzamientos = 0
rebotes = 0
caidas = 0
seises = 0

while casilla != META:
    dado = random.randint(1, 6)
    lanzamientos += 1
    if dado == 6:
        seises += 1
    else:
        seises = 0

    if seises == 3:
        casilla = 0
        seises = 0
    else:
        casilla += dado
        if casilla > META:
            casilla = META - (casilla - META)
            rebotes += 1
        if casilla == 7:
            casilla = 14
        elif casilla == 18:
            casilla = 9
            caidas += 1

print("Lanzamientos:", lanzamientos)
print("Rebotes:", rebotes)
print("Caídas al pozo:", caidas)
