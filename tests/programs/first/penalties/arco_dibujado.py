import os, time
from random import choice

LADO = {1: "derecha", 6: "derecha", 2: "centro", 5: "centro", 3: "izquierda", 4: "izquierda"}

def arco():
    print("╔═══╦═══╦═══╗")
    print("║ 3 ║ 2 ║ 1 ║")
    print("╠═══╬═══╬═══╣")
    print("║ 4 ║ 5 ║ 6 ║")

def pedir(n):
    while True:
        try:
            z = int(input(f"Penal {n} de 5. ¿A dónde pateas? "))
            if 1 <= z <= 6:
                return z
            print("Esa zona no existe")
        except ValueError:
            print("Escribe un número")

jugador = input("¿Cómo te llamas? ")
cuenta = {"izquierda": 0, "centro": 0, "derecha": 0}
for n in range(1, 6):
    os.system("cls" if os.name == "nt" else "clear")
    arco()
    portero = choice(list(LADO))
    z = pedir(n)
    print(f"El portero se lanzó a la zona {portero}...")
    if z != portero:
        print("⚽ ¡Gol!")
        cuenta[LADO[z]] += 1
    else:
        print("🧤 ¡Parada!")
    time.sleep(0.5)

total = sum(cuenta.values())
print(f"\n{jugador}, anotaste {total} y fallaste {5 - total}")
for lado in cuenta:
    print(f"  {lado.capitalize():<10} {cuenta[lado]}")
print("Lado con más goles:", max(cuenta, key=cuenta.get))
vacios = [l for l in cuenta if cuenta[l] == 0]
print("Lado sin goles:", ", ".join(vacios) if vacios else "ninguno")
