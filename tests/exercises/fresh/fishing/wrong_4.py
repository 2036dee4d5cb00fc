from random import random, uniform

seguir = "s"
while seguir == "s":
    lances = int(input("Cuantos lances? "))
    minimo = float(input("Minimo permitido? "))
    canasta = []
    soltados = 0
    for lance in range(1, lances):
        if random() >= 0.6:
            pescado = uniform(0.2, 3.0)
            if pescado < minimo:
                soltados += 1
            else:
                canasta.append(pescado)
    if canasta == []:
        media = 0
    else:
        media = sum(canasta) / len(canasta)
    print("Te quedaste con", len(canasta), "peces, con un peso medio de", round(media, 3), "kg")
    print("Soltaste", soltados, "peces")
    seguir = input("Otra tarde de pesca? (s/n): ")
