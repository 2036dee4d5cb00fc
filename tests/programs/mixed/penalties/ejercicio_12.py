import random
derecha = centro = izquierda = errados = 0
for i in range(5):
    z = int(input("Zona a patear: "))
    a = random.choice(range(1, 7))
    print("Arquero en zona", a)
    if z == a:
        errados += 1
    elif z in [1, 6]:
        derecha += 1
    elif z in [2, 5]:
        centro += 1
    else:
        izquierda += 1
print("Goles:", derecha + centro + izquierda)
print("Errados:", errados)
print("Goles a la derecha:", derecha)
print("Goles al centro:", centro)
print("Goles a la izquierda:", izquierda)
mayor = max(derecha, centro, izquierda)
if mayor == derecha:
    print("Hubo mas goles a la derecha")
elif mayor == centro:
    print("Hubo mas goles al centro")
else:
    print("Hubo mas goles a la izquierda")
if isquierda == 0:
    print("No hubo goles a la izquierda")
if centro == 0:
    print("No hubo goles al centro")
if derecha == 0:
    print("No hubo goles a la derecha")
