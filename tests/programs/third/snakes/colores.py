import random as r
from time import sleep

ROJO = "\033[91m"
AZUL = "\033[94m"
FIN = "\033[0m"
especiales = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49, 8: 5, 19: 16, 38: 35, 50: 47, 60: 57}
caras = "⚀⚁⚂⚃⚄⚅"

seguir = "s"
while seguir.lower() in ("s", "si", "sí"):
    nombres = [ROJO + "Jugador 1" + FIN, AZUL + "Jugador 2" + FIN]
    casilla = [1, 1]
    veces = [0, 0]
    print("Lanzando la moneda", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        sleep(0.2)
    t = r.choice([1, 2]) - 1
    print(" parte el", nombres[t])
    while True:
        dado = int(r.random() * 6) + 1
        veces[t] += 1
        casilla[t] = especiales.get(casilla[t] + dado, casilla[t] + dado)
        print(nombres[t], caras[dado - 1], "█" * (casilla[t] // 2), f"{casilla[t]}/64")
        sleep(0.05)
        if casilla[t] >= 64:
            break
        t = (t + 1) % 2
    print("╔════════ RESULTADOS ════════╗")
    print("  Participante   Jugadas")
    for k in (0, 1):
        print("  " + nombres[k] + "      " + str(veces[k]), "<- CAMPEÓN" if k == t else "")
    print("╚════════════════════════════╝")
    seguir = input("¿Otra partida? (s/n) ")
