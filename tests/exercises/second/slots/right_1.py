import random

n = int(input("Tiradas: "))
premios = []
for i in range(n):
    r = random.choices("CLNBE7", k=3)
    distintos = len(set(r))
    if r.count("7") == 3:
        premios.append(500)
    elif distintos == 1:
        premios.append(20)
    elif distintos == 2:
        premios.append(2)
print(f"Monedas ganadas: {sum(premios):,}")
print("Premios gordos:", premios.count(500) if 500 in premios else "ninguno")
print("Tiradas con premio:", len(premios))
