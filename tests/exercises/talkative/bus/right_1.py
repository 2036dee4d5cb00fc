import random
n = int(input("Número de paradas: "))
plazas = int(input("Plazas: "))
viajeros = 0
tierra = 0
for i in range(n):
    viajeros -= random.randint(0, 3)
    if viajeros < 0:
        viajeros = 0
    viajeros += random.randint(0, 8)
    if viajeros > plazas:
        tierra += viajeros - plazas
        viajeros = plazas
print("El autobús lleva", viajeros, "viajeros al salir de la última parada.")
print("Se han quedado en tierra", tierra, "personas.")
