import random
import math

n = int(input("Dardos a lanzar: "))
c = 0
for i in range(n):
    x = random.uniform(-1, 1)
    y = random.uniform(-1, 1)
    if x ** 2 + y ** 2 <= 1:
        c += 1
valor = 4 * c / n
diferencia = valor - math.pi
print("Cayeron dentro", c, "dardos")
print(f"Pi estimado: {valor:.4f}")
print(f"Error absoluto: {abs(diferencia):.4f}")
if diferencia < 0.1:
    print("La estimacion es buena")
else:
    print("La estimacion es mala")
