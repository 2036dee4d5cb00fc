import random
p = float(input("Probabilidad de marcar del local: "))
q = float(input("Probabilidad de marcar del visitante: "))
l = v = 0
for i in range(5):
    if random.random() < p:
        l += 1
    if random.random() < q:
        v += 1
print("Local:", l, "goles")
print("Visitante:", v, "goles")
if l >= v:
    print("Ganador: local")
elif l < v:
    print("Ganador: visitante")
else:
    print("Ganador: empate")
