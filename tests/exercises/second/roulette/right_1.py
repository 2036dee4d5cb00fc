import random

rondas = int(input("Rondas: "))
monto = int(input("Monto por ronda: "))
print("1) Par")
print("2) Impar")
op = int(input("Elija una opcion: "))
if op == 1:
    mios = range(2, 37, 2)
else:
    mios = range(1, 37, 2)
aciertos = 0
for i in range(rondas):
    if random.randrange(37) in mios:
        aciertos += 1
neto = monto * (2 * aciertos - rondas)
print(f"Resultado neto: {neto:+,}")
print(f"Rondas ganadas: {aciertos}")
