import random

maximo = float(input("Digite la capacidad: "))
carga = 0
numero = 0
pesada = 0
liviana = 100
while True:
    kg = random.uniform(10, 40)
    if carga + kg > maximo:
        break
    carga = carga + kg
    numero = numero + 1
    if kg > pesada:
        pesada = kg
    elif kg < liviana:
        liviana = kg
print("Numero de cajas:", numero)
print("Carga total:", round(carga, 2))
print("La caja mas pesada:", round(pesada, 2))
print("La caja mas liviana:", round(liviana, 2))
