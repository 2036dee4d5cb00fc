import random

limite = float(input("¿Cuántos kilos aguanta el montacargas? "))
pesos = []
while sum(pesos) <= limite:
    pesos.append(10 + 30 * random.random())
pesos.pop()
pesos.sort()
print("Subieron", len(pesos), "cajas que pesan", round(sum(pesos), 1), "kilos en total")
print("La más liviana pesa", round(pesos[0], 1), "y la más pesada", round(pesos[-1], 1))
