import math

largo = int(input("Largo (m): "))
ancho = int(input("Ancho (m): "))
capas = int(input("Manos de pintura: "))
area = 2 * (largo + ancho) * 2.5 - 4
litros = area * capas / 6
latas = math.ceil(litros / 4)
coste = latas * 22
if latas >= 5:
    coste *= 0.9
print(f"Tienes por delante {area:.1f} metros cuadrados, que se beberán {litros:.2f} litros.")
print(f"Llévate {latas} latas; en caja te cobrarán {coste:.2f} euros.")
print(f"Te sobrarán {latas * 4 - litros:.2f} litros para retoques.")
