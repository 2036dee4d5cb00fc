import random


def tirar():
    return random.randint(1, 6) + random.randint(1, 6)


primera = tirar()
tiradas = 1

if primera in (7, 11):
    resultado = "gana"
elif primera in (2, 3, 12):
    resultado = "pierde"
else:
    suma = 0
    while suma != primera and suma != 7:
        suma = tirar()
        tiradas += 1
    resultado = "gana" if suma == primera else "pierde"

print("Resultado:", resultado)
print("Tiradas:", tiradas)
print("Primera tirada:", primera)
