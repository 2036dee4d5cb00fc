import random

def pedir_jugada(n):
    j = input(f"Ronda {n}. Escribe par o impar: ").strip().lower()
    while j not in ("par", "impar"):
        j = input("No entendí. Escribe par o impar: ").strip().lower()
    return j

print("Bienvenido al casino. Tienes hasta 6 rondas y con el 0 gana la casa.")
plata = int(input("¿Con cuánta plata entras? $"))
ficha = int(input("¿Cuánto apuestas por ronda? $"))
historial = [plata]
aciertos = 0
for i in range(1, 7):
    if plata < ficha:
        print("Ya no te alcanza para seguir")
        break
    jugada = pedir_jugada(i)
    bola = random.randrange(37)
    if (jugada == "par" and bola in range(2, 37, 2)) or (jugada == "impar" and bola % 2 == 1):
        plata += ficha
        aciertos += 1
        print(f"Salió el {bola}. ¡Ganaste! Tienes ${plata}")
    else:
        plata -= ficha
        print(f"Salió el {bola}. Perdiste. Tienes ${plata}")
    historial.append(plata)
print(f"Acertaste {aciertos} veces, llegaste a tener ${max(historial)} y te vas con ${plata}.")
