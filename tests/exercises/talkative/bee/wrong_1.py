import random
n = int(input("Flores a visitar: "))
e = int(input("Néctar que quiere la reina: "))
nectar = 0
vacias = 0
for i in range(n):
    c = random.randint(0, 6)
    nectar += c
    if c != 0:
        vacias += 1
print(f"Recogió {nectar} mg de néctar y encontró {vacias} flores vacías.")
print("cumplido" if nectar >= e else "pendiente")
