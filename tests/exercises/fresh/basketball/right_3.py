import random

# probabilidad de fallar, de meter doble y de meter triple
HOME = [1 - 0.7 * 0.55 - 0.3 * 0.4, 0.7 * 0.55, 0.3 * 0.4]
AWAY = [1 - 0.7 * 0.5 - 0.3 * 0.35, 0.7 * 0.5, 0.3 * 0.35]

while True:
    texto = input("Posesiones de cada equipo: ")
    if texto.isdigit() and int(texto) > 0:
        break
    print("Eso no es un entero positivo.")

casa = []
fuera = []
for k in range(int(texto)):
    fuera.append(random.choices([0, 2, 3], AWAY)[0])
    casa.append(random.choices([0, 2, 3], HOME)[0])

dif = sum(casa) - sum(fuera)
quien = "empate"
if dif > 0:
    quien = "local"
elif dif < 0:
    quien = "visitante"

print(f"Hubo {casa.count(3) + fuera.count(3)} triples convertidos.")
print(f"El visitante anotó {sum(fuera)} puntos y el local anotó {sum(casa)}.")
print(f"Ganador: {quien}")
