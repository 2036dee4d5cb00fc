import random

l = int(input("Ingresa el limite: "))
p = 0
c = 0
while p <= l:
    x = random.choice([1, 2, 3, 4, 5, 6, 7, 10, 11, 12])
    if x >= 10:
        print("Te toco una figura")
        p += 0.5
    else:
        print("Te toco un", x)
        p += x
    c += 1
print("cartas sacadas:", c)
print("puntos totales:", p)
if p == 7.5:
    print("exacto")
elif p > 7.5:
    print("pasado")
else:
    print("plantado")
