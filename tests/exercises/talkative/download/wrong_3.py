import math
tam = int(input("Tamaño del archivo: "))
v = int(input("Velocidad de la conexión: "))
t = math.ceil(tam / v)
h = t // 3600
m = t % 3600 // 60
s = t % 60
print("Duración:", h, "horas y", m, "minutos")
