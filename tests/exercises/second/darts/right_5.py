import random
import math

opcion = ""
while opcion != "0":
    print("MENU: [1] Simular  [0] Salir")
    opcion = input("> ")
    if opcion == "1":
        total = int(input("Total de dardos: "))
        adentro = 0
        tirados = 0
        while tirados < total:
            a = random.uniform(0, 2)
            b = random.uniform(0, 2)
            if math.sqrt((a - 1) ** 2 + (b - 1) ** 2) <= 1:
                adentro = adentro + 1
            tirados = tirados + 1
        mi_pi = adentro * 4 / total
        e = abs(mi_pi - math.pi)
        nota = "mala"
        if e < 0.1:
            nota = "buena"
        print("La aproximacion es %s: error de %.5f al obtener pi = %.5f con %d dardos adentro" % (nota, e, mi_pi, adentro))
