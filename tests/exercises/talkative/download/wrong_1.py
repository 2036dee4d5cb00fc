import math
tam = int(input("Tamaño en MB: "))
v = int(input("Velocidad en MB/s: "))
t = math.ceil(tam / v)
print(f"Tarda {t // 3600} horas, {t % 3600} minutos y {t % 60} segundos")
