import math
l = int(input("Largo: "))
a = int(input("Ancho: "))
m = int(input("Manos: "))
s = (2 * l + 2 * a) * 2.5 - 4
botes = math.ceil(s * m / 24)
importe = botes * 22
if botes >= 5:
    importe = importe - importe * 0.1
print("Superficie:", s, "m²")
print("Botes:", botes)
print(f"Importe: {importe:.2f} €")
