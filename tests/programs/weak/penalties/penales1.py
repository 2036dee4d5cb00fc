import random
print("JUEGO DE PENALES")
goles = 0
intento = 1
while intento <= 5:
    zona = int(input("Elige una zona del arco (1-6): "))
    arquero = random.randrange(1, 6)
    if zona == arquero:
        print("El arquero eligió", arquero, "- no fue gol")
    else:
        print("El arquero eligió", arquero, "- fue gol")
        goles = goles + 1
    intento = intento + 1
print("Hiciste", goles, "goles")
