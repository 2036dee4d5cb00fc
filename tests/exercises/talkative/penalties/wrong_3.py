import random
p = float(input("Equipo local, probabilidad: "))
q = float(input("Equipo visitante, probabilidad: "))
l = v = 0
for i in range(5):
    l += random.random() < p
    v += random.random() < q
print("Goles del equipo local:", l)
print("Desenlace:", "local" if l > v else "visitante" if v > l else "empate")
