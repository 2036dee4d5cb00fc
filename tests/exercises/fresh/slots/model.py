import random

inicial = int(input("Monedas iniciales: "))
monedas = inicial
jugadas = 0

while monedas > 0 and jugadas < 10:
    monedas -= 1
    jugadas += 1
    a = random.randint(1, 5)
    b = random.randint(1, 5)
    c = random.randint(1, 5)
    if a == b == c:
        if a == 5:
            monedas += 20
        else:
            monedas += 6
    elif a == b or a == c or b == c:
        monedas += 1

if monedas > inicial:
    balance = "GANANCIA"
elif monedas < inicial:
    balance = "PERDIDA"
else:
    balance = "IGUAL"

print("Jugadas:", jugadas)
print("Monedas finales:", monedas)
print("Balance:", balance)
