import random
goles=0
fallos=0
der=0
cen=0
izq=0
print("3 2 1")
print("4 5 6")
for i in range(5):
    tiro=int(input("a donde patea? "))
    arquero=random.randint(1,6)
    if tiro==arquero:
        print("atajo el arquero")
        fallos=fallos+1
    else:
        print("gooool")
        goles=goles+1
        if tiro==1 or tiro==6:
            der=der+1
        if tiro==2 or tiro==5:
            cen=cen+1
        if tiro==3 or tiro==4:
            izq=izq+1
print("metio",goles,"goles y fallo",fallos)
print("por la derecha",der)
print("por el centro",cen)
print("por la izquierda",izq)
if der>cen and der>izq:
    print("entraron mas goles por la derecha")
if cen>der and cen>izq:
    print("entraron mas goles por el centro")
if izq>der and izq>cen:
    print("entraron mas goles por la izquierda")
if der==0:
    print("no entro ninguno por la derecha")
if cen==0:
    print("no entro ninguno por el centro")
if izq==0:
    print("no entro ninguno por la izquierda")
