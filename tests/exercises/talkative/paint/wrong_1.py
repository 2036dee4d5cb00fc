import math
l = int(input("Largo: "))
a = int(input("Ancho: "))
m = int(input("Manos: "))
s = 2 * (l + a) * 2.5
b = math.ceil((s - 4) * m / 24)
p = b * 22 * (0.9 if b >= 5 else 1)
print("Superficie de pared:", s)
print("Botes a comprar:", b)
print(f"Importe a pagar: {p:.2f}")
