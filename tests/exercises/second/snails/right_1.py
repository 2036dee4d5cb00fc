from random import choice

meta = int(input("Largo de la pista (cm): "))
cantidad = int(input("Numero de caracoles: "))
avance = {}
for c in range(1, cantidad + 1):
    avance[c] = 0
turnos = 0
fin = False
while not fin:
    turnos = turnos + 1
    for c in avance:
        avance[c] += choice([1, 2, 3, 4])
        if avance[c] >= meta:
            fin = True
orden = sorted(avance, key=avance.get, reverse=True)
if avance[orden[0]] == avance[orden[1]]:
    ganador = "ninguno"
else:
    ganador = orden[0]
print("Ganador:", ganador)
print("Distancia maxima:", avance[orden[0]], "cm")
print("Turnos:", turnos)
