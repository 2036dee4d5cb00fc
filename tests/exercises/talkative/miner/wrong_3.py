import random
d = int(input("Número de días: "))
p = int(input("Precio de un gramo: "))
g = c = 0
for i in range(d):
    x = random.randint(1, 10)
    if x == 1:
        c += 1
        g = max(0, g - 5)
    else:
        g += x
print("Número de derrumbes:", c)
print("Dinero de la venta:", g * p)
