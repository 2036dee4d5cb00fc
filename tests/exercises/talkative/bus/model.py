import random

paradas = int(input("Paradas de la línea: "))
aforo = int(input("Aforo: "))
dentro = fuera = billetes = 0
for p in range(paradas):
    dentro -= min(dentro, random.randint(0, 3))
    cola = random.randint(0, 8)
    suben = min(cola, aforo - dentro)
    dentro += suben
    billetes += suben
    fuera += cola - suben
print("RESUMEN DEL TRAYECTO")
print("Billetes vendidos:", billetes)
print("Ocupación final:", dentro)
print("Asientos libres:", aforo - dentro)
print("Sin poder subir:", fuera)
print(f"Recaudación: {billetes * 1.35:.2f} euros")
