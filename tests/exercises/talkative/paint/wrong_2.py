import math
l = int(input("¿Largo? "))
a = int(input("¿Ancho? "))
m = int(input("¿Manos? "))
s = 2 * (l + a) * 2.5 - 4
b = math.ceil(s * m / 24)
p = b * 22
if b > 5:
    p *= 0.9
print(f"Hay que pintar {s} m².")
print(f"Necesitas {b} botes.")
print(f"Pagarás {p:.2f} euros.")
