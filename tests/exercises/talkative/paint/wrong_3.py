import math
l = int(input("Largo de la habitación: "))
a = int(input("Ancho de la habitación: "))
m = int(input("Número de manos: "))
s = 2 * (l + a) * 2.5 - 4
b = math.ceil(s * m / 24)
p = b * 22 * (0.9 if b >= 5 else 1)
print("Botes:", b)
print(f"Importe: {p:.2f} euros")
