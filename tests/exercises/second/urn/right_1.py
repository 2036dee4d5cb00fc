import random

k = int(input("Bolas a extraer: "))
r = int(input("Bolas rojas: "))
a = int(input("Bolas azules: "))
muestra = random.sample(["R"] * r + ["A"] * a, k)
print(muestra)
nr = muestra.count("R")
na = muestra.count("A")
if nr == na:
    mayoria = "EMPATE"
elif nr > na:
    mayoria = "ROJO"
else:
    mayoria = "AZUL"
print("Color mayoritario:", mayoria)
print("Rojas extraidas:", nr)
if nr > 0:
    print("Primera roja:", muestra.index("R") + 1)
else:
    print("Primera roja: ninguna")
