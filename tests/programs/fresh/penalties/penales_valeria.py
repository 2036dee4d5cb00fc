# Valeria Quispe Huamán - sección B
import random

ARCO = [[3, 2, 1],
        [4, 5, 6]]
LADOS = ("Izquierda", "Centro", "Derecha")


def columna(z):
    for fila in ARCO:
        if z in fila:
            return fila.index(z)


def dibujar():
    print("+---+---+---+")
    for fila in ARCO:
        print("| " + " | ".join(map(str, fila)) + " |")
        print("+---+---+---+")


anotados = [0, 0, 0]
errados = 0
dibujar()
for orden in ["Primer", "Segundo", "Tercer", "Cuarto", "Quinto"]:
    while True:
        try:
            z = int(input(orden + " penal, ¿a dónde pateas? "))
        except ValueError:
            z = 0
        if columna(z) is not None:
            break
        print("Eso no está en el arco")
    arquero = random.choice(ARCO[0] + ARCO[1])
    if arquero == z:
        print("Tapó el arquero :(")
        errados += 1
    else:
        print("Golazo! el arquero voló a la", arquero)
        anotados[columna(z)] += 1

print()
print(f"{'LADO':<12}{'GOLES':>6}")
print("-" * 18)
for l, n in zip(LADOS, anotados):
    print(f"{l:<12}{n:>6}")
print("-" * 18)
print(f"{'Total':<12}{sum(anotados):>6}")
print()
print("Penales errados ->", errados)
if sum(anotados):
    print("Lado más goleado ->", " y ".join(l for l, n in zip(LADOS, anotados) if n == max(anotados)))
print("Lado invicto (sin goles) ->", " y ".join(l for l, n in zip(LADOS, anotados) if n == 0) or "ninguno")
