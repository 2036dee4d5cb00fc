import random

n = int(input("Ingrese la cantidad de lances: "))
while n <= 0:
    print("Error, debe ser mayor que cero")
    n = int(input("Ingrese la cantidad de lances: "))
m = float(input("Ingrese el peso minimo: "))
while m < 0:
    print("Error, no puede ser negativo")
    m = float(input("Ingrese el peso minimo: "))

buenos = []
chicos = []
i = 1
while i <= n:
    suerte = random.randint(1, 10)
    if suerte <= 6:
        print("Lance", i, ": no picó nada")
    else:
        kg = 0.2 + random.random() * 2.8
        if kg < m:
            print("Lance", i, ": pez de", round(kg, 2), "kg, muy chico")
            chicos.append(kg)
        else:
            print("Lance", i, ": pez de", round(kg, 2), "kg, al balde!")
            buenos.append(kg)
    i += 1

prom = 0
if len(buenos) != 0:
    prom = sum(buenos) / len(buenos)
print("\nRESUMEN")
print("Devolvió", len(chicos), "peces")
print("Guardó", len(buenos), "peces")
print("El promedio de los guardados es", prom)
