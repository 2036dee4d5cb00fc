import random

lances = int(input("Número de lances: "))
minimo = float(input("Peso mínimo permitido (kg): "))

guardados = 0
devueltos = 0
total = 0.0

for _ in range(lances):
    if random.random() < 0.4:
        peso = random.uniform(0.2, 3.0)
        if peso >= minimo:
            guardados += 1
            total += peso
        else:
            devueltos += 1

if guardados > 0:
    promedio = total / guardados
else:
    promedio = 0.0

print("Peces guardados:", guardados)
print("Peces devueltos:", devueltos)
print(f"Peso promedio: {promedio:.2f} kg")
