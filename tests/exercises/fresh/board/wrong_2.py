import random

print("*** Juego de mesa ***")
ficha = 0
veces = 0
rebote = 0
caida = 0
seis = 0
while ficha != 25:
    numero = random.randint(1, 6)
    veces += 1
    if numero == 6:
        seis += 1
    else:
        seis = 0
    if seis > 3:
        ficha = 0
        seis = 0
    else:
        ficha += numero
    if ficha > 25:
        extra = ficha - 25
        ficha = 25 - extra
        rebote += 1
    if ficha == 7:
        ficha = 14
    if ficha == 18:
        ficha = 9
        caida += 1
print("Se lanzó el dado", veces, "veces")
print("La ficha rebotó", rebote, "veces")
print("La ficha cayó al pozo", caida, "veces")
