import random

capital = int(input("Ingrese sus monedas: "))
actual = capital
tiradas = 0
while actual > 0 and tiradas < 10:
    uno = random.randrange(1, 6)
    dos = random.randrange(1, 6)
    tres = random.randrange(1, 6)
    actual = actual - 1
    tiradas = tiradas + 1
    if uno == dos and dos == tres:
        actual = actual + 6
    elif uno == 5 and dos == 5 and tres == 5:
        actual = actual + 20
    elif uno == dos or dos == tres or uno == tres:
        actual = actual + 1

if actual < capital:
    estado = "PERDIDA"
elif actual > capital:
    estado = "GANANCIA"
else:
    estado = "IGUAL"
print(f"Hizo {tiradas} jugadas")
print(f"Le quedan {actual} monedas")
print(f"Su balance es {estado}")
