import random

capacidad = float(input("Capacidad del montacargas (kg): "))
cajas = 0
total = 0.0
mayor = 10.0
menor = 40.0

peso = random.uniform(10, 40)
while total + peso <= capacidad:
    cajas += 1
    total += peso
    mayor = max(mayor, peso)
    menor = min(menor, peso)
    peso = random.uniform(10, 40)

print(f"Cajas subidas: {cajas}")
print(f"Peso total: {total:.2f} kg")
print(f"Caja más pesada: {mayor:.2f} kg")
print(f"Caja más liviana: {menor:.2f} kg")
