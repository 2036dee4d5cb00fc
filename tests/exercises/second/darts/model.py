import math
import random

print("Vamos a calcular pi con muy mala puntería.")
n = int(input("¿Cuántos dardos lanzamos? "))
print(f"Allá van {n} dardos...")

dentro = 0
for i in range(1, n + 1):
    x = random.uniform(-1, 1)
    y = random.uniform(-1, 1)
    if x * x + y * y <= 1:
        dentro += 1
    if i % 200 == 0:
        print(f"  Llevamos {i} lanzados y {dentro} en la diana.")

estimacion = 4 * dentro / n
error = abs(estimacion - math.pi)
print(f"De los {n} dardos, {dentro} cayeron dentro, así que pi debe de valer unos {estimacion:.4f}.")
if error < 0.1:
    print(f"Solo nos separan {error:.4f} del valor real, 3.1416: es una estimación buena.")
else:
    print(f"¡Qué estimación tan mala! Nos hemos desviado {error:.4f} de 3.1416.")
