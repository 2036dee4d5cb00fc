import random
n = int(input("Cuántas flores: "))
e = int(input("Cuántos miligramos: "))
suma = random.randint(0, 6)
vacias = 0
for i in range(1, n):
    c = random.randint(0, 6)
    suma += c
    if c == 0:
        vacias += 1
print("Total de néctar recogido:", suma, "mg")
print("Número de flores vacías:", vacias)
print("Resultado:", "cumplido" if suma >= e else "pendiente")
