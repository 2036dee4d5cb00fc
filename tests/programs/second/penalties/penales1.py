import random
goles=0
fallos=0
der=0
cen=0
izq=0
print("3 | 2 | 1")
print("4 | 5 | 6")
for i in range(1,6):
    tiro=int(input("Penal "+str(i)+", a donde tiras? "))
    portero=random.randint(1,6)
    print("El portero se tiro a la zona",portero)
    if tiro==portero:
        print("La paro!")
        fallos=fallos+1
    else:
        print("GOOOL")
        goles=goles+1
        if tiro==1 or tiro==6:
            der=der+1
        if tiro==2 or tiro==5:
            cen=cen+1
        if tiro==3 or tiro==4:
            izq=izq+1
print("Metiste",goles,"goles y fallaste",fallos)
print("Por la derecha:",der)
print("Por el centro:",cen)
print("Por la izquierda:",izq)
if der>cen and der>izq:
    print("Metiste mas goles por la derecha")
elif cen>der and cen>izq:
    print("Metiste mas goles por el centro")
elif izq>der and izq>cen:
    print("Metiste mas goles por la izquierda")
if der==0:
    print("No metiste ninguno por la derecha")
if cen==0:
    print("No metiste ninguno por el centro")
if izq==0:
    print("No metiste ninguno por la izquierda")
