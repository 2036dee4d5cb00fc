import random
goles = 0
fallos = 0
der = 0
cen = 0
izq = 0
for i in range(5):
    zona = int(input("Ingrese la zona del disparo (1-6): "))
    arquero = random.randint(1, 6)
    if zona == arquero:
        print("Atajó el arquero")
        fallos = fallos + 1
    else:
        print("GOOOL")
        goles = goles + 1
        if zona == 1 or zona == 6:
            der = der + 1
        elif zona == 2 or zona == 5:
            cen = cen + 1
        else:
            izq = izq + 1
print("Goles:", goles)
print("Fallados:", fallos)
print("Goles por la derecha:", der)
print("Goles por el centro:", cen)
print("Goles por la izquierda:", izq)
if der > cen and der > izq:
    print("Entraron más goles por la derecha")
elif cen > der and cen > izq:
    print("Entraron más goles por el centro")
elif izq > der and izq > cen:
    print("Entraron más goles por la izquierda")
if der == 0:
    print("No entró ningún gol por la derecha")
if cen == 0:
    print("No entró ningún gol por el centro")
if izq == 0:
    print("No entró ningún gol por la izquierda")
