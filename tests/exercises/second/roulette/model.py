import random

nombre = input("¿Su nombre, por favor? ")
eleccion = input(f"{nombre}, ¿apuesta a par o a impar? ").strip().lower()
apuesta = int(input("¿Cuántos pesos pone en cada ronda? "))
rondas = int(input("¿Cuántas rondas jugará? "))
print(f"Son {rondas} rondas a {eleccion}, a {apuesta} pesos cada una. ¡No va más!")

ganadas = 0
neto = 0
for r in range(1, rondas + 1):
    bola = random.randint(0, 36)
    if bola == 0:
        tipo = "el número de la banca"
    elif bola % 2 == 0:
        tipo = "par"
    else:
        tipo = "impar"
    if tipo == eleccion:
        ganadas += 1
        neto += apuesta
        print(f"Ronda {r}: cae en el {bola}, {tipo}. Cobra usted {apuesta} pesos.")
    else:
        neto -= apuesta
        print(f"Ronda {r}: cae en el {bola}, {tipo}. La casa se queda sus {apuesta} pesos.")

palabra = "ronda" if ganadas == 1 else "rondas"
print()
if neto > 0:
    print(f"¡Enhorabuena, {nombre}! Acertó {ganadas} {palabra} de {rondas} y se lleva {neto} pesos de ganancia.")
elif neto < 0:
    print(f"Mala noche, {nombre}. Acertó {ganadas} {palabra} de {rondas} y ha perdido {-neto} pesos.")
else:
    print(f"{nombre}, acertó {ganadas} {palabra} de {rondas} y se va como llegó: ni gana ni pierde.")
