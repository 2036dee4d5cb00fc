import math
tam = int(input("Tamaño: "))
v = int(input("Velocidad: "))
t = math.ceil(tam / v)
print("Horas:", t // 3600)
print("Minutos:", t % 3600 // 60)
print("Segundos:", t % 60)
