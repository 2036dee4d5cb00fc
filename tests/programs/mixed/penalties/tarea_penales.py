import random
arquero = random.randint(1, 6)
lados = ["derecha", "centro", "izquierda"]
cuenta = [0, 0, 0]
fallados = 0
for i in range(1, 5):
    x = int(input("Ingrese la zona (1 a 6): "))
    if x == arquero:
        fallados = fallados + 1
        print("Fallaste")
    else:
        print("Anotaste")
        if x <= 3:
            cuenta[x - 1] += 1
        else:
            cuenta[6 - x] += 1
print("Goles anotados:", sum(cuenta))
print("Penales fallados:", fallados)
for i in range(3):
    print("Por", lados[i], cuenta[i])
print("Mayor cantidad de goles por", lados[cuenta.index(max(cuenta))])
for i in range(3):
    if cuenta[i] == 0:
        print("Ningun gol por", lados[i])
