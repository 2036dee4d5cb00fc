import random
p = float(input("Prob. local: "))
q = float(input("Prob. visitante: "))
l = v = 0
for i in range(5):
    if random.random() < p:
        l += 1
    if random.random() > q:
        v += 1
print("Goles del local:", l)
print("Goles del visitante:", v)
print("Desenlace:", "local" if l > v else "visitante" if v > l else "empate")
