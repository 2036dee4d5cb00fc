import random
ARCO = [3, 2, 1, 4, 5, 6]
LADO = {1: "derecha", 6: "derecha", 2: "centro", 5: "centro", 3: "izquierda", 4: "izquierda"}
adentro = []
for n in ["Primer", "Segundo", "Tercer", "Cuarto", "Quinto"]:
    arquero = random.choice(ARCO)
    print("_____________\n| 3 | 2 | 1 |\n| 4 | 5 | 6 |")
    z = input(n + " penal, ¿a dónde pateás? ")
    while z not in list("123456"):
        z = input("Esa zona no existe, de nuevo: ")
    if int(z) == arquero:
        print("Uhh, la sacó el arquero")
    else:
        print("GOOOL, el arquero voló al", arquero)
        adentro.append(LADO[int(z)])
print("Convertiste", len(adentro), "y erraste", 5 - len(adentro))
lados = ["izquierda", "centro", "derecha"]
for l in lados:
    print(l.ljust(10), "#" * adentro.count(l), adentro.count(l))
print("Lado con más goles:", max(lados, key=adentro.count))
for l in lados:
    if l not in adentro:
        print("Lado sin goles:", l)
