import random
d = int(input("Días: "))
p = int(input("Precio: "))
g = c = 0
for i in range(d):
    x = random.randint(1, 10)
    if x == 1:
        c += 1
        g = max(0, g - 5)
    else:
        g += x
print("Termina con", g, "gramos")
print("Sufrió", c, "derrumbes")
print("Obtiene", d * p, "euros")
