import random

r = int(input("Ingrese las rondas: "))
fichas = 30
maxi = 30
gan = 0
for x in range(1, r + 1):
    n = int(input("Ingrese su numero: "))
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    c = random.randint(1, 6)
    if (a == n and b == n) or (a == n and c == n) or (b == n and c == n):
        fichas += 4
        gan += 1
    elif a == n and b == n and c == n:
        fichas += 12
        gan += 1
    elif a == n or b == n or c == n:
        fichas += 2
        gan += 1
    else:
        fichas -= 2
    if fichas > maxi:
        maxi = fichas
print("Sus fichas finales son", fichas)
print("Su maximo fue", maxi)
print("Su porcentaje de victorias es", round(gan * 100 / r, 2))
