import random

dado1 = random.randint(1, 6)
dado2 = random.randint(1, 6)
punto = dado1 + dado2
contador = 1
print("En la primera tirada sacaste", punto)
if punto == 7:
    print("Ganas")
elif punto == 2 or punto == 3 or punto == 12:
    print("Pierdes")
else:
    while True:
        dado1 = random.randint(1, 6)
        dado2 = random.randint(1, 6)
        contador += 1
        if dado1 + dado2 == punto:
            print("Ganas")
            break
        if dado1 + dado2 == 7:
            print("Pierdes")
            break
print("Cantidad de tiradas:", contador)
