import os, random, time

VERDE = "\x1b[32m"
ROJO = "\x1b[31m"
FIN = "\x1b[0m"


def arco(balon=0, arquero=0):
    print("╔═════╦═════╦═════╗")
    for fila in ([3, 2, 1], [4, 5, 6]):
        for z in fila:
            s = "X" if z == arquero else "o" if z == balon else str(z)
            print("║" + s.center(5), end="")
        print("║")


nombre = input("Ingresa tu nombre: ")
seguir = True
while seguir:
    lados = {"DERECHA": 0, "CENTRO": 0, "IZQUIERDA": 0}
    errados = 0
    n = 1
    while n <= 5:
        arco()
        z = input(f"{nombre}, patea el penal {n} de 5: ")
        if z not in ["1", "2", "3", "4", "5", "6"]:
            print("Zona inválida")
            continue
        z = int(z)
        a = random.choice([3, 2, 1, 4, 5, 6])
        time.sleep(0.5)
        os.system("clear")
        arco(z, a)
        if z != a:
            print(VERDE + "¡GOLAZO!" + FIN)
            if z in (1, 6):
                lados["DERECHA"] += 1
            elif z in (2, 5):
                lados["CENTRO"] += 1
            else:
                lados["IZQUIERDA"] += 1
        else:
            print(ROJO + "¡Atajado!" + FIN)
            errados += 1
        n += 1
    print("Convertidos".ljust(20, "."), 5 - errados)
    print("Errados".ljust(20, "."), errados)
    for lado, g in lados.items():
        print(lado.ljust(20, "."), g)
    print("Lado más efectivo:", max(lados, key=lados.get))
    for lado in lados:
        if not lados[lado]:
            print("Lado sin goles:", lado)
    seguir = input("¿Otra tanda? [S/N] ").upper() == "S"
