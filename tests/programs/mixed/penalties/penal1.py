import random
goles = 0
fallos = 0
der = 0
cen = 0
izq = 0
for i in range(5):
    zona = input("zona: ")
    arq = random.randint(1, 6)
    print("el arquero fue a", arq)
    if zona == arq:
        print("atajado")
        fallos += 1
    else:
        print("gol")
        goles += 1
        if zona == "1" or zona == "6":
            der += 1
        if zona == "2" or zona == "5":
            cen += 1
        if zona == "3" or zona == "4":
            izq += 1
print("goles", goles)
print("fallos", fallos)
print("derecha", der)
print("centro", cen)
print("izquierda", izq)
if der > cen and der > izq:
    print("mas goles: derecha")
elif cen > izq:
    print("mas goles: centro")
else:
    print("mas goles: izquierda")
if der == 0:
    print("sin goles: derecha")
if cen == 0:
    print("sin goles: centro")
if izq == 0:
    print("sin goles: izquierda")
