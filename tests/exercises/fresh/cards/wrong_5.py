import random

def clasificar(t):
    if t < 7.5:
        return "Plantado"
    if t == 7.5:
        return "Exacto"
    return "Pasado"

meta = int(input("Me planto al llegar a: "))
mano = [0] * 5
i = 0
while sum(mano) < meta:
    k = random.randint(0, 9)
    mano[i] = k + 1 if k < 7 else 0.5
    i += 1
print(f"Cantidad de cartas: {i}")
print(f"Suma de puntos: {sum(mano):.1f}")
print(f"Estado: {clasificar(sum(mano))}")
