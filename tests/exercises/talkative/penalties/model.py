import random

pa = float(input("Acierto de los de casa (0 a 1): "))
pb = float(input("Acierto de los de fuera (0 a 1): "))
a = b = 0
for ronda in range(5):
    if random.random() < pa:
        a += 1
    if random.random() < pb:
        b += 1
print("Tantos de los de casa:", a)
print("Tantos de los de fuera:", b)
if a > b:
    print("Resultado: local")
elif b > a:
    print("Resultado: visitante")
else:
    print("Resultado: empate")
