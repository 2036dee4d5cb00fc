import random
anotados = []
atajados = []
for i in range(5):
    u = int(input("Zona de disparo: "))
    c = random.randint(1, 6)
    print("Usuario:", u, " Arquero:", c)
    if u == c:
        atajados.append(u)
    else:
        anotados.append(u)
print("Cantidad de goles:", len(anotados))
print("Cantidad de fallados:", len(atajados))
derecha = anotados.count(1) + anotados.count(6)
centro = anotados.count(2) + anotados.count(5)
izquierda = anotados.count(3) + anotados.count(4)
print("Goles a la derecha:", derecha)
print("Goles al centro:", centro)
print("Goles a la izquierda:", izquierda)
totales = [derecha, centro, izquierda]
nombres = ["derecha", "centro", "izquierda"]
print("El lado con más goles fue:", nombres[max(totales)])
if 0 in totales:
    print("El lado sin goles fue:", nombres[totales.index(0)])
