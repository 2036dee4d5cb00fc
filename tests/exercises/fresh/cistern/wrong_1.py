import random

estacion = input("Ingrese estacion (seca o humeda): ")
vol = float(input("Ingrese volumen inicial: "))
if estacion == "seca":
    prob = 0.2
else:
    prob = 0.4
dias_lluvia = 0
dias_escasez = 0
dia = 1
while dia <= 15:
    if random.random() <= prob:
        dias_lluvia = dias_lluvia + 1
        vol = vol + random.uniform(4, 12)
    if vol >= 2.5:
        vol = vol - 2.5
    else:
        vol = 0
        dias_escasez = dias_escasez + 1
    if vol > 70:
        vol = 70
    dia = dia + 1
print("Cantidad de dias que llovio:", dias_lluvia)
print("Cantidad de dias de escasez:", dias_escasez)
print("En el aljibe quedan %.2f" % vol)
