import random

pos = 0
tiros = 0
reb = 0
muertes = 0
print("Empieza el juego de la oca")
while pos != 20:
    dado = random.randint(1, 6)
    tiros += 1
    pos += dado
    print("Sacas un", dado)
    if pos > 20:
        sobra = pos - 20
        pos = 20 - sobra
        reb += 1
        print("  Rebotas!")
    if pos == 6:
        pos = 12
        print("  De puente a puente")
    if pos == 15:
        pos = 0
        muertes += 1
        print("  Calavera, a la salida")
    print("  Estas en la casilla", pos)
print("Llegaste a la meta en", tiros, "tiros")
print("Rebotaste", reb, "veces")
print("Caiste en la calavera", muertes, "veces")
