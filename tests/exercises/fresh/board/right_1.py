from random import choice

nombre = input("Como te llamas? ")
print("Hola", nombre + ", tienes que llegar justo a la casilla 25")
caras = [1, 2, 3, 4, 5, 6]
pos = 0
tiros = []
racha = []
pozo = 0
reb = 0
while True:
    d = choice(caras)
    tiros.append(d)
    print("Turno", len(tiros), "- sacaste", d)
    if d == 6:
        racha.append(d)
    else:
        racha = []
    if len(racha) == 3:
        print("  Tres seises! vuelves a la salida")
        racha = []
        pos = 0
        continue
    pos = pos + d
    if pos > 25:
        pos = 50 - pos
        reb = reb + 1
        print("  Te pasaste, rebotas")
    if pos == 7:
        print("  Cruzas el puente")
        pos = 14
    if pos == 18:
        print("  Caiste al pozo :(")
        pos = 9
        pozo = pozo + 1
    print("  Estas en la casilla", pos)
    if pos == 25:
        break
print()
print(f"{nombre}, llegaste en {len(tiros)} tiros, con {pozo} caidas al pozo y {reb} rebotes.")
