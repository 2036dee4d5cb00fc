# ejercicio 2 - Mateo Quispe
import random

def revisar(casilla):
    if casilla in {4, 9, 29, 34, 46}:
        print("Premio, avanza 3")
        return casilla + 3
    if casilla in {8, 19, 38, 50, 60}:
        print("Castigo, retrocede 3")
        return casilla - 3
    return casilla

posicion = [0, 0]
jugadas = [0, 0]
llegaron = []
sorteo = random.randint(1, 2)
orden = [0, 1] if sorteo == 1 else [1, 0]
ronda = 0

while len(llegaron) == 0:
    ronda += 1
    print("--- Ronda", ronda, "---")
    for i in orden:
        valor = random.randint(1, 6)
        print("Jugador", i + 1, "obtiene", valor)
        posicion[i] = revisar(posicion[i] + valor)
        jugadas[i] += 1
        print("Posición:", posicion[i])
        if posicion[i] >= 64:
            llegaron.append(i + 1)

print("Número de jugadas del jugador 1:", jugadas[0])
print("Número de jugadas del jugador 2:", jugadas[1])
print("El ganador es el jugador", llegaron[0])
