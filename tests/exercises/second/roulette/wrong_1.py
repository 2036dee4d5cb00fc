import random

print("RULETA")
opcion = input("Apuestas a 1=par o 2=impar? ")
apuesta = int(input("Pesos por ronda: "))
n = int(input("Rondas: "))
ganadas = 0
neto = 0
for i in range(n):
    numero = random.randint(0, 36)
    print("Salio el", numero)
    if (opcion == "1" and numero % 2 == 0) or (opcion == "2" and numero % 2 == 1):
        ganadas += 1
        neto += apuesta
    else:
        neto -= apuesta
print("Ganaste", ganadas, "rondas")
if neto < 0:
    print("Te vas con una perdida de", -neto, "pesos")
else:
    print("Te vas con una ganancia de", neto, "pesos")
