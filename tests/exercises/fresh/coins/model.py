import random

rondas = int(input("¿Cuántas rondas? "))
aciertos = 0
racha = 0
mejor = 0

for _ in range(rondas):
    pronostico = input("¿cara o sello? ")
    moneda = random.choice(["cara", "sello"])
    if moneda == pronostico:
        aciertos += 1
        racha += 1
        mejor = max(mejor, racha)
    else:
        racha = 0

if aciertos == rondas:
    categoria = "ADIVINO"
elif 2 * aciertos >= rondas:
    categoria = "APRENDIZ"
else:
    categoria = "NOVATO"

print(f"Porcentaje de aciertos: {100 * aciertos / rondas:.1f}")
print("Racha más larga:", mejor)
print("Categoría:", categoria)
