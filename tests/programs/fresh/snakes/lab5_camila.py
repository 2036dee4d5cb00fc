#Laboratorio 5
import math, random

tablero = ["normal"] * 80
for n in [4, 9, 29, 34, 46]:
    tablero[n] = "premio"
for n in [8, 19, 38, 50, 60]:
    tablero[n] = "castigo"

avance = [None, 0, 0]
contador = [None, 0, 0]
t = math.ceil(random.random() * 2)
print("Empieza el jugador " + str(t))

while avance[1] < 64 and avance[2] < 64:
    dadito = math.floor(random.random() * 6) + 1
    avance[t] += dadito
    contador[t] += 1
    tipo = tablero[avance[t]]
    if tipo == "premio":
        avance[t] += 3
    if tipo == "castigo":
        avance[t] -= 3
    print("Jugador " + str(t) + ": dado " + str(dadito) + ", casilla " + str(avance[t]))
    t = 3 - t

if avance[1] >= 64:
    print("El ganador es el jugador 1")
if avance[2] >= 64:
    print("El ganador es el jugador 2")
print("El jugador 1 lanzo " + contador[1] + " veces")
print("El jugador 2 lanzo " + contador[2] + " veces")
