import random
nombre = input("Ingrese su nombre: ")
otra = "s"
while otra == "s":
    z = [0] * 7
    quedan = 5
    while quedan:
        try:
            t = int(input("Le quedan %d tiros. Zona: " % quedan))
        except ValueError:
            continue
        if not 1 <= t <= 6:
            continue
        quedan -= 1
        if random.randrange(6) + 1 == t:
            z[0] += 1
            print("Tapado")
        else:
            z[t] += 1
            print("Golazo", nombre)
    print("Goles: %d de 5 (%d%%)" % (5 - z[0], (5 - z[0]) * 20))
    print("Fallados: %d de 5 (%d%%)" % (z[0], z[0] * 20))
    r = sorted([(z[1] + z[6], "la derecha"), (z[2] + z[5], "el centro"), (z[3] + z[4], "la izquierda")], reverse=True)
    for n, l in r:
        print("Goles por", l, "=", n)
    print("Ingresaron mas goles por", r[0][1])
    if r[2][0] == 0:
        print("No ingresaron goles por", r[2][1])
    otra = input("Desea jugar otra vez? (s/n) ")
