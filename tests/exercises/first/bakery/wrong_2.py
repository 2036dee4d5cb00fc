import random

def simular(total, prob):
    esperando = 0
    listos = 0
    rechazados = 0
    registro = []
    for t in range(total):
        if random.random() <= prob:
            if esperando < 4:
                esperando += 1
            else:
                rechazados += 1
        if esperando > 0 and random.randint(1, 2) == 1:
            esperando -= 1
            listos += 1
        registro.append(esperando)
    suma = 0
    for k in range(total):
        suma += registro[k]
    return listos, rechazados, suma / total

total = int(input("Ingrese los minutos: "))
prob = float(input("Ingrese la probabilidad: "))
if 20 < total < 60 and 0.3 <= prob <= 0.8:
    listos, rechazados, media = simular(total, prob)
    print(f"Perdidos: {rechazados}")
    print(f"Atendidos: {listos}")
    print(f"Largo medio: {media:.2f} personas")
else:
    print("Datos no válidos")
