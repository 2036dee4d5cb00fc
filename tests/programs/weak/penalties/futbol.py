import random

def lado(z):
    if z in (1, 6):
        return "derecha"
    if z in (2, 5):
        return "centro"
    return "izquierda"

marcador = {"derecha": 0, "centro": 0, "izquierda": 0}
g = f = 0
for k in range(1, 5):
    z = int(input("Lanzamiento " + str(k) + ", zona: "))
    p = random.randint(1, 6)
    if z != p:
        g += 1
        marcador[lado(z)] += 1
        print("Gol, el portero fue a", p)
    else:
        f += 1
        print("Parada")
print("Total de goles:", g)
print("Total de fallos:", f)
print("Derecha:", marcador["derecha"], "Centro:", marcador["centro"], "Izquierda:", marcador["izquierda"])
print("Donde más goles hubo:", max(marcador))
print("Donde no hubo goles:", ", ".join(x for x in marcador if marcador[x] == 0))
