import random

def lado(z):
    if z in (1, 6):
        return "derecha"
    if z in (2, 5):
        return "centro"
    return "izquierda"

marcador = {"derecha": 0, "centro": 0, "izquierda": 0}
tapados = 0
for k in range(1, 6):
    zona = int(input("A que zona dispara? "))
    golero = random.randint(1, 6)
    if zona == golero:
        tapados += 1
    else:
        marcador[lado(zona)] += 1
print("Total de goles:", sum(marcador.values()))
print("Total de fallos:", tapados)
for l in marcador:
    print("Goles", l, ":", marcador[l])
print("Sector con mas goles:", max(marcador))
print("Sector sin goles:", ", ".join(l for l in marcador if marcador[l] == 0))
