import random

profundidad = int(input("Profundidad del pozo (m): "))

altura = 0
dias = 0
subidos = 0
noches_fondo = 0

while altura < profundidad:
    dias += 1
    subida = random.randint(1, 6)
    altura += subida
    subidos += subida
    if altura < profundidad:
        altura = max(0, altura - random.randint(0, 2))
        if altura == 0:
            noches_fondo += 1

print("Días:", dias)
print("Metros subidos:", subidos)
print("Noches en el fondo:", noches_fondo)
