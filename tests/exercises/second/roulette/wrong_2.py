from random import randrange

lado = input("par o impar: ").lower()
rondas = int(input("cuantas rondas: "))
dinero = int(input("cuanto apuesta: "))
balance = 0
victorias = 0
for r in range(rondas):
    balance -= dinero
    x = randrange(37)
    if x == 0:
        continue
    if (x % 2 == 0 and lado == "par") or (x % 2 != 0 and lado == "impar"):
        balance += dinero
        victorias += 1
print(f"Rondas ganadas: {victorias} | Neto: {balance} pesos")
