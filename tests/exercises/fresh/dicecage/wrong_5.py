import random

def premio(numero):
    tirada = [random.randrange(6) + 1 for i in range(3)]
    print("La jaula muestra", *tirada)
    return (-2, 2, 4, 12)[tirada.count(numero)]

cuantas = int(input("¿Cuántas rondas? "))
monedero = 30
mejor = 30
aciertos = 0
for ronda in range(cuantas):
    p = premio(int(input("¿Qué número eliges? ")))
    if monedero > mejor:
        mejor = monedero
    monedero += p
    if p > 0:
        aciertos += 1
print("===== RESULTADOS =====")
print(f"Mayor número de fichas : {mejor}")
print(f"Fichas al terminar     : {monedero}")
print(f"Rondas ganadas         : {aciertos / cuantas:.1%}")
