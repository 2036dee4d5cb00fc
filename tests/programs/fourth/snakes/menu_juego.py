import random as rd

def reglas():
    print("Hay 64 casillas. Los premios te adelantan 3 y los castigos te regresan 3.")
    print("Gana el primero que llegue a la meta.")

def casilla_especial(x):
    match x:
        case 4 | 9 | 29 | 34 | 46:
            print("   Subes por una escalera")
            return x + 3
        case 8 | 19 | 38 | 50 | 60:
            print("   Te mordió una serpiente")
            return x - 3
    return x

def partida():
    lugar = [None, 0, 0]
    veces = [None, 0, 0]
    t = rd.randint(1, 2)
    print("Volado: inicia el Jugador", t)
    while True:
        dado = int(rd.random() * 6) + 1
        print("Jugador {} tira: {}".format(t, dado))
        lugar[t] = casilla_especial(lugar[t] + dado)
        veces[t] += 1
        print("   Queda en", lugar[t])
        if lugar[t] >= 64:
            break
        t = 3 - t
    print("+---------+---------+")
    print("| Jugador | Jugadas |")
    for k in (1, 2):
        print("| {:^7} | {:^7} |".format(k, veces[k]))
    print("+---------+---------+")
    print("GANADOR -> Jugador", t)

op = ""
while op != "3":
    print("\n1) Jugar\n2) Ver reglas\n3) Salir")
    op = input("Opción: ")
    if op == "1":
        partida()
    elif op == "2":
        reglas()
    elif op != "3":
        print("Opción no valida")
print("Adiós")
