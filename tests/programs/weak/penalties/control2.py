from random import randint
lados = {"derecha": 0, "centro": 0, "izquierda": 0}
goles = 0
perdidos = 0
for n in range(1, 6):
    print("--- Penal", n, "---")
    tiro = input("¿Dónde pateas? (1 a 6): ")
    arquero = randint(1, 6)
    print("El arquero se tiró a la zona", arquero)
    if tiro == arquero:
        perdidos += 1
        print("Te lo atajaron :(")
    else:
        goles += 1
        print("GOOOL")
        if tiro in "16":
            lados["derecha"] += 1
        elif tiro in "25":
            lados["centro"] += 1
        else:
            lados["izquierda"] += 1
print("Goles convertidos:", goles)
print("Penales perdidos:", perdidos)
for l in lados:
    print("Goles en", l, ":", lados[l])
print("Lado con más goles:", max(lados, key=lados.get))
for l in lados:
    if lados[l] == 0:
        print("Lado sin goles:", l)
