import random

rojas = int(input("Numero de rojas: "))
azules = int(input("Numero de azules: "))
n = int(input("Numero de extracciones: "))
urna = ["roja"] * rojas + ["azul"] * azules
sacadas = []
for i in range(n):
    sacadas.append(random.choice(urna))
c = sacadas.count("roja")
primera = 0
if c > 0:
    primera = sacadas.index("roja") + 1
print("Sacaste:", ", ".join(sacadas))
print("Cantidad de rojas:", c)
print("Primera roja en el intento:", primera)
if c > n - c:
    print("Predomina el rojo")
elif c < n - c:
    print("Predomina el azul")
else:
    print("Empate")
