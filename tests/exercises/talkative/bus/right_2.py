from random import randint
n = int(input("¿Paradas? "))
c = int(input("¿Plazas del vehículo? "))
bordo = perdidos = bajados = 0
for _ in range(n):
    b = min(randint(0, 3), bordo)
    bordo -= b
    bajados += b
    for persona in range(randint(0, 8)):
        if bordo < c:
            bordo += 1
        else:
            perdidos += 1
print("En tierra:", perdidos)
print("Bajaron por el camino:", bajados)
print("A bordo:", bordo)
