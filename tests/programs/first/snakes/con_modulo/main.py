from funciones import moneda, dado, revisar

print("ESCALERAS Y SERPIENTES")
if moneda() == 1:
    orden = ["1", "2"]
else:
    orden = ["2", "1"]
casilla = {"1": 0, "2": 0}
turnos = {"1": 0, "2": 0}
ronda = 0
gano = None
while gano is None:
    ronda += 1
    print("--- Ronda", ronda, "---")
    for j in orden:
        d = dado()
        casilla[j] = revisar(casilla[j] + d)
        turnos[j] += 1
        print("Jugador " + j + " avanza " + str(d) + ", posición actual: " + str(casilla[j]))
        if casilla[j] >= 64:
            gano = j
            break
print("Ha ganado el jugador " + gano)
for j in turnos:
    print("Turnos jugados por el jugador " + j + ": " + str(turnos[j]))
