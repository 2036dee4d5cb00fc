import random
flores = int(input("Flores: "))
meta = int(input("Miligramos encargados: "))
total = 0
vacias = 0
for f in range(flores):
    x = random.randint(0, 6)
    total = total + x
    if x == 0:
        vacias = vacias + 1
print("Néctar total:", total)
print("Flores vacías:", vacias)
if total >= meta:
    print("cumplido")
else:
    print("pendiente")
