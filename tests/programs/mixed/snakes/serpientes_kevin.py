import random
buenas = "4,9,29,34,46".split(",")
malas = [8, 19, 38, 50, 60]
nombres = ["Kevin", "Dayana"]
avance = [0, 0]
turnos = [0, 0]
i = random.choice([0, 1])
print("Comienza " + nombres[i])
while True:
    dado = random.randrange(6) + 1
    avance[i] += dado
    turnos[i] += 1
    if avance[i] in buenas:
        avance[i] += 3
    if avance[i] in malas:
        avance[i] -= 3
    print(nombres[i], "obtuvo", dado, "| posicion", avance[i])
    if avance[i] >= 64:
        break
    i = (i + 1) % 2
print(nombres[i], "es quien gana")
print("Turnos de Kevin:", turnos[0], "- Turnos de Dayana:", turnos[1])
