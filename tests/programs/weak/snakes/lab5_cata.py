from random import randint
premios = [4, 9, 29, 34, 46]
castigos = [8, 19, 38, 50, 60]
nombres = []
for i in range(2):
    nombres.append(input("Ingrese nombre del jugador " + str(i + 1) + ": "))
p = [0, 0]
jugadas = [0, 0]
k = randint(0, 1)
print("Parte", nombres[k])
while p[0] < 64 and p[1] < 64:
    x = randint(1, 6)
    p[k] += x
    jugadas[k] += 1
    if p[k] in premios:
        p[k] += 3
    elif p[k] in castigos:
        p[k] -= 3
    print(nombres[k], "sacó", x, "y queda en la casilla", p[k])
    k = (k + 1) % 2
print("*" * 30)
print(nombres[0], "jugó", jugadas[0], "veces")
print(nombres[1], "jugó", jugadas[1], "veces")
print("GANÓ", nombres[k], "!!!")
