from funciones import lanzar_dado, lanzar_moneda, revisar


def jugar():
    jugadores = {1: {"casilla": 0, "turnos": 0}, 2: {"casilla": 0, "turnos": 0}}
    actual = lanzar_moneda()
    print("Empieza el jugador {}".format(actual))
    ganador = None
    while ganador is None:
        j = jugadores[actual]
        dado = lanzar_dado()
        j["casilla"] = revisar(j["casilla"] + dado)
        j["turnos"] += 1
        print("J{} saca {} y queda en {}".format(actual, dado, j["casilla"]))
        if j["casilla"] >= 64:
            ganador = actual
        actual = 3 - actual
    print("========= RESULTADOS =========")
    for n in jugadores:
        print("Turnos del jugador {}: {}".format(n, jugadores[n]["turnos"]))
    print("Ganó el jugador {}".format(ganador))


while True:
    print("\n1) Jugar\n2) Ver reglas\n3) Salir")
    op = input("Elige una opción: ")
    if op == "1":
        jugar()
    elif op == "2":
        print("Gana el primero en llegar a la 64. Hay premios y castigos de 3 casillas.")
    elif op == "3":
        print("Adiós")
        break
    else:
        print("Opción no válida")
