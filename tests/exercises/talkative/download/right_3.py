tam = int(input("MB del archivo: "))
v = int(input("MB/s de la conexión: "))
s = -(-tam // v)
h = s // 3600
s -= h * 3600
m = s // 60
s -= m * 60
print(h, "horas")
print(m, "minutos")
print(s, "segundos")
