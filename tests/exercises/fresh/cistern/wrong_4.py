from random import random, uniform

def llueve(estacion):
    if estacion == "humeda":
        return random() < 0.4
    return random() < 0.2

nombre = input("Tu nombre: ")
print("Bienvenido a la finca,", nombre)
estacion = input("Estación (seca/humeda): ")
deposito = float(input("Volumen inicial del aljibe: "))
mojados = 0
escasez = 0
for i in range(15):
    if llueve(estacion):
        mojados += 1
        deposito = min(deposito + uniform(4, 12), 70)
    if deposito < 2.5:
        escasez += 1
    else:
        deposito -= 2.5
print("RESUMEN")
print(" * escasez:", escasez, "días")
print(" * lluvia:", mojados, "días")
print(" * volumen final:", format(deposito, ".2f"))
