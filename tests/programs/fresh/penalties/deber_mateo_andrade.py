import math
import random

def lado(zona):
    if zona == 2 or zona == 5:
        return "centro"
    if zona == 3 or zona == 4:
        return "izquierda"
    return "derecha"

tiros = []
tapadas = []
for n in range(5):
    tiros.append(int(input(f"Zona para el penal {n+1}: ")))
    tapadas.append(math.floor(random.uniform(1, 7)))

conteo = {"derecha": 0, "centro": 0, "izquierda": 0}
goles = 0
print("\nPenal\tTiro\tArquero\tResultado")
for n in range(5):
    if tiros[n] != tapadas[n]:
        res = "GOL"
        goles += 1
    else:
        res = "TAPADO"
    conteo[lado(tiros[n])] += 1
    print(n+1, tiros[n], tapadas[n], res, sep="\t")

print(f"\nHizo {goles} gol(es)")
print(f"Falló {5-goles} penal(es)")
for l, c in conteo.items():
    print(f"{c} gol(es) por {l}")
print("Más goles por:", max(conteo, key=lambda l: conteo[l]))
print("Ningún gol por:", *[l for l in conteo if conteo[l] == 0])
