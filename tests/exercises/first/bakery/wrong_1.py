import random

minutos = int(input("Cuantos minutos abre la panaderia? "))
p = float(input("Probabilidad de llegada? "))
fila = 0
atendidos = 0
perdidos = 0
suma = 0
for i in range(minutos):
    a = random.random()
    if a < p:
        if fila <= 4:
            fila = fila + 1
        else:
            perdidos = perdidos + 1
    if fila > 0:
        b = random.random()
        if b < 0.5:
            fila = fila - 1
            atendidos = atendidos + 1
    suma = suma + fila
print("clientes atendidos", atendidos)
print("clientes perdidos", perdidos)
print("promedio de la fila", "%.2f" % (suma / minutos))
