import random

RONDAS = 6

saldo = int(input("Dinero inicial: "))
apuesta = int(input("Valor de la apuesta: "))
maximo = saldo
ganadas = 0
ronda = 0

while ronda < RONDAS and saldo >= apuesta:
    ronda += 1
    eleccion = input("¿par o impar? ")
    numero = random.randint(0, 36)
    paridad = "par" if numero % 2 == 0 else "impar"
    if numero != 0 and eleccion == paridad:
        saldo += apuesta
        ganadas += 1
        maximo = max(maximo, saldo)
    else:
        saldo -= apuesta

print("Saldo final:", saldo)
print("Rondas ganadas:", ganadas)
print("Saldo más alto:", maximo)
