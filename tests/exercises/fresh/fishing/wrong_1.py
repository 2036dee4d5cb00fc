import random

print("SIMULADOR DE PESCA")
veces = int(input("Lances a realizar: "))
peso_min = float(input("Peso mínimo en kg: "))
cont_g = 0
cont_d = 0
acum = 0
for x in range(veces):
    r = random.randint(1, 100)
    if r <= 40:
        p = random.uniform(0.2, 3.0)
        if p >= peso_min:
            cont_g = cont_g + 1
            acum = acum + p
        else:
            cont_d = cont_d + 1
promedio = acum / cont_g
print("Cantidad de peces guardados:", cont_g)
print("Cantidad de peces devueltos:", cont_d)
print("Promedio de peso: %.2f" % promedio)
