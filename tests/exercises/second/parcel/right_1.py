print("Tipo de servicio")
print("  1. Normal")
print("  2. Urgente")
tipo = int(input("Seleccione: "))
distancia = float(input("Distancia (km): "))
peso = float(input("Peso (kg): "))
if peso > 12:
    cat, total = "PESADO", 15
elif peso > 5:
    cat, total = "MEDIANO", 9
else:
    cat, total = "LIGERO", 4
total = total + distancia * 2 / 100
if tipo == 2:
    total = total + total / 2
print("Precio:", round(total, 2))
print("Categoria:", cat)
