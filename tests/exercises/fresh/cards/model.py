import random


def valor_carta():
    carta = random.randint(1, 10)   # 8, 9 y 10 son las figuras
    if carta > 7:
        return 0.5
    return carta


limite = int(input("Límite para plantarse (4-7): "))
puntos = 0
cartas = 0
while puntos < limite:
    puntos += valor_carta()
    cartas += 1

if puntos == 7.5:
    resultado = "exacto"
elif puntos > 7.5:
    resultado = "pasado"
else:
    resultado = "plantado"

print("Cartas:", cartas)
print(f"Puntos: {puntos:.1f}")
print("Resultado:", resultado)
