import random

def girar():
    return sorted([random.randint(1, 5), random.randint(1, 5), random.randint(1, 5)])

def pago(v):
    if v[0] == 5:
        return 20
    if v[0] == v[2]:
        return 6
    if v[0] == v[1] or v[1] == v[2]:
        return 1
    return 0

def balance(final, comienzo):
    if final >= comienzo:
        return "GANANCIA"
    elif final < comienzo:
        return "PERDIDA"
    else:
        return "IGUAL"

comienzo = int(input("Monedas para jugar >> "))
fichas = comienzo
hechas = 0
for t in range(10):
    fichas += pago(girar()) - 1
    hechas += 1
    if fichas <= 0:
        print("Te quedaste sin monedas")
        break
print("Jugadas:", hechas, "/ Monedas:", fichas, "/ Balance:", balance(fichas, comienzo))
