import random
CARAS = "⚀⚁⚂⚃⚄⚅"
PREMIOS = {(0, 3), (1, 0), (3, 4), (4, 1), (5, 5)}
CASTIGOS = {(0, 7), (2, 2), (4, 5), (6, 1), (7, 3)}

def caminar(ficha, pasos):
    f, c = divmod(ficha[1] + pasos, 8)
    return (ficha[0] + f, c)

fichas = {"A": (0, 0), "B": (0, 0)}
marcas = ""
orden = "".join(random.sample("AB", 2))
print("Sale primero la ficha", orden[0])
while max(fichas.values()) < (7, 7):
    q = orden[len(marcas) % 2]
    cara = random.choice(CARAS)
    fichas[q] = caminar(fichas[q], CARAS.index(cara) + 1)
    if fichas[q] in PREMIOS:
        fichas[q] = caminar(fichas[q], 3)
    elif fichas[q] in CASTIGOS:
        fichas[q] = caminar(fichas[q], -3)
    marcas += q
    print(q, cara, "-> fila", fichas[q][0] + 1, "columna", fichas[q][1] + 1)
print("Jugadas (A / B):", marcas.count("A"), "/", marcas.count("B"))
print("Primera en llegar: ficha", marcas[-1])
