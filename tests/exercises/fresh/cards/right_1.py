import random

palos = ["oros", "copas", "espadas", "bastos"]
numeros = [1, 2, 3, 4, 5, 6, 7, "sota", "caballo", "rey"]
tope = int(input("¿Con cuánto te plantas? "))
mano = []
suma = 0
while suma < tope:
    palo = random.choice(palos)
    n = random.choice(numeros)
    mano.append(n)
    if n == "sota" or n == "caballo" or n == "rey":
        suma = suma + 0.5
    else:
        suma = suma + n
    print("Sale", n, "de", palo, "- llevas", suma)
print("Terminas con", suma, "puntos y", len(mano), "cartas")
if suma > 7.5:
    print("Te has pasado")
elif suma < 7.5:
    print("Te has plantado")
else:
    print("¡Exacto!")
