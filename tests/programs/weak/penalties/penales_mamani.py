import random
goles=0
fallos=0
der=0
cen=0
izq=0
arquero=random.randint(1,6)
for i in range(5):
    zona=int(input("ingrese la zona (1-6): "))
    if zona==arquero:
        print("atajado")
        fallos=fallos+1
    else:
        print("gol")
        goles=goles+1
        if zona==1 or zona==6:
            der=der+1
        if zona==2 or zona==5:
            cen=cen+1
        if zona==3 or zona==4:
            izq=izq+1
print("goles:",goles)
print("fallos:",fallos)
print("goles por la derecha:",der)
print("goles por el centro:",cen)
print("goles por la izquierda:",izq)
if der>cen and der>izq:
    print("mas goles por la derecha")
elif cen>izq:
    print("mas goles por el centro")
else:
    print("mas goles por la izquierda")
if der==0:
    print("ningun gol por la derecha")
if cen==0:
    print("ningun gol por el centro")
if izq==0:
    print("ningun gol por la izquierda")
