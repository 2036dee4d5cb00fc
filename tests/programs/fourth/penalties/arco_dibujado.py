import random, time, os

def arco(balon=0, portero=0):
    print("╔═════╦═════╦═════╗")
    for fila in ([3, 2, 1], [4, 5, 6]):
        s = "║"
        for z in fila:
            s += ("X" if z == balon == portero else "o" if z == balon else "P" if z == portero else str(z)).center(5) + "║"
        print(s)

seguir = "si"
while seguir in ("si", "s", "sí"):
    os.system("cls")
    lados = ["IZQUIERDA", "CENTRO", "DERECHA"]
    cuenta = [0, 0, 0]
    atajados = 0
    tiro = 1
    arco()
    while tiro <= 5:
        r = input("Penal N°" + str(tiro) + " ➜ ")
        if r not in ["1", "2", "3", "4", "5", "6"]:
            print("Esa zona no existe!")
            continue
        z = int(r)
        p = random.randrange(1, 7)
        time.sleep(0.3)
        arco(z, p)
        if z == p:
            atajados += 1
            print("\033[31m¡Qué atajada!\033[0m")
        else:
            cuenta[int(abs(z - 3.5))] += 1
            print("\033[32m¡GOLAZO! ⚽\033[0m")
        tiro += 1
    print("Anotaste", sum(cuenta), "goles y fallaste", atajados, "penales")
    print(f"Izquierda: {cuenta[0]} | Centro: {cuenta[1]} | Derecha: {cuenta[2]}")
    print("Tu lado más efectivo fue:", lados[cuenta.index(max(cuenta))])
    if 0 in cuenta:
        print("No anotaste ningún gol por:", lados[cuenta.index(0)])
    else:
        print("Anotaste por todos los lados")
    seguir = input("¿Otra tanda? (si/no) ").lower()
