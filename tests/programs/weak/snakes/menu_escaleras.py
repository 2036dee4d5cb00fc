import random

def reglas():
    print("Gana el primero en llegar a la casilla 64.")
    print("Premios (+3): 4, 9, 29, 34, 46. Castigos (-3): 8, 19, 38, 50, 60.")

def partida():
    saltos = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49, 8: 5, 19: 16, 38: 35, 50: 47, 60: 57}
    pos = [0, 0]
    n = [0, 0]
    t = random.randint(1, 2) - 1
    print("Salió", ["cara", "sello"][t], "- inicia el jugador", "AB"[t])
    while True:
        d = random.randint(1, 6)
        antes = pos[t]
        pos[t] = min(64, saltos.get(antes + d, antes + d))
        n[t] += 1
        print(f"{'AB'[t]}: {antes} -> {pos[t]} (dado {d})")
        if pos[t] == 64:
            break
        t = 1 - t
    print(f"Jugadas (A/B): {n[0]}/{n[1]}")
    print("Ganador: jugador", "AB"[t])

op = ""
while op != "3":
    print("\n1. Ver reglas\n2. Jugar\n3. Salir")
    op = input("Elija una opción: ")
    if op == "1":
        reglas()
    elif op == "2":
        partida()
    elif op != "3":
        print("Opción no válida")
