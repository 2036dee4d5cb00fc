import random

n = int(input("Cuantos caracoles corren: "))
pista = int(input("Cuanto mide la pista: "))
pos = [0] * n
turnos = 0
while max(pos) < pista:
    for i in range(n):
        pos[i] = pos[i] + random.randint(1, 4)
    turnos += 1
    print("Posiciones:", pos)

mayor = max(pos)
ganador = pos.index(mayor) + 1
for i in range(ganador, n - 1):
    if pos[i] == mayor:
        ganador = 0
print("La carrera duro", turnos, "turnos")
print("El que mas avanzo hizo", mayor, "cm")
if ganador == 0:
    print("Hubo empate")
else:
    print("Gano el caracol", ganador)
