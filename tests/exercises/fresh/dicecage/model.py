import random

PREMIOS = [-2, 2, 4, 12]   # según el número de aciertos

rondas = int(input("Número de rondas: "))
fichas = 30
maximo = fichas
ganadas = 0

for _ in range(rondas):
    numero = int(input("Número elegido (1-6): "))
    aciertos = 0
    for _ in range(3):
        if random.randint(1, 6) == numero:
            aciertos += 1
    fichas += PREMIOS[aciertos]
    if aciertos > 0:
        ganadas += 1
    maximo = max(maximo, fichas)

print("Fichas finales:", fichas)
print("Máximo de fichas:", maximo)
print(f"Porcentaje de rondas ganadas: {100 * ganadas / rondas:.2f}")
