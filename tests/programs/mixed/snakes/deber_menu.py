import random as rd

def partida():
    moneda = rd.randint(1, 2)
    print("Moneda:", moneda)
    pos = [None, 0, 0]
    n = 0
    j = 3 - moneda
    while max(pos[1:]) < 64:
        j = 3 - j
        n += 1
        input("Jugador " + str(j) + ", aplaste Enter para lanzar")
        d = rd.randint(1, 6)
        p = pos[j] + d
        pos[j] = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49, 8: 5, 19: 16, 38: 35, 50: 47, 60: 57}.get(p, p)
        print("Le salio", d, "y queda en", pos[j])
    veces = {moneda: (n + 1) // 2, 3 - moneda: n // 2}
    print("Veces que jugo el jugador 1:", veces[1])
    print("Veces que jugo el jugador 2:", veces[2])
    print("Felicitaciones jugador", j, "ganaste!")

op = ""
while op != "3":
    print("1) Jugar\n2) Instrucciones\n3) Salir")
    op = input("Opcion: ")
    if op == "1":
        partida()
    elif op == "2":
        print("Lancen el dado por turnos hasta llegar al 64")
