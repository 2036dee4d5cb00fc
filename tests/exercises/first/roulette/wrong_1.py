import random

dinero = int(input("Ingrese su dinero: "))
apuesta = int(input("Ingrese la apuesta: "))
mayor = dinero
gano = 0
n = 1
while n <= 6 and dinero >= apuesta:
    x = input("par o impar? ")
    ruleta = random.randint(0, 36)
    if ruleta % 2 == 0 and x == "par":
        dinero = dinero + apuesta
        gano = gano + 1
    elif ruleta % 2 == 1 and x == "impar":
        dinero = dinero + apuesta
        gano = gano + 1
    else:
        dinero = dinero - apuesta
    if dinero > mayor:
        mayor = dinero
    n = n + 1
print("Su saldo final es", dinero)
print("Usted gano", gano, "rondas")
print("Su saldo mas alto fue", mayor)
