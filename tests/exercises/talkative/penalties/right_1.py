import random
def tiro(p):
    return 1 if random.random() < p else 0
p1 = float(input("Probabilidad local: "))
p2 = float(input("Probabilidad visitante: "))
g1 = g2 = 0
for i in range(5):
    g1 += tiro(p1)
    g2 += tiro(p2)
print(f"El local marcó {g1} goles y el visitante marcó {g2} goles.")
if g1 == g2:
    print("Hay empate")
elif g1 > g2:
    print("Gana el local")
else:
    print("Gana el visitante")
