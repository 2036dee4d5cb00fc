import random

p_leones = int(input("Porcentaje de acierto de los Leones: ")) / 100
p_tigres = int(input("Porcentaje de acierto de los Tigres: ")) / 100

leones = 0
tigres = 0
rondas = 0
while rondas < 5 or leones == tigres:
    rondas += 1
    if random.random() < p_leones:
        leones += 1
    if random.random() < p_tigres:
        tigres += 1

if leones > tigres:
    ganador = "Leones"
else:
    ganador = "Tigres"

print("Goles de los Leones:", leones)
print("Goles de los Tigres:", tigres)
print("Rondas jugadas:", rondas)
print("Ganador:", ganador)
