import random
goles=0
fallos=0
der=0
cen=0
izq=0
print("3 2 1")
print("4 5 6")
for i in range(5):
    z=int(input("a donde quiere patear? "))
    a=random.randint(1,6)
    if z==a:
        print("tapo el arquero")
        fallos=fallos+1
    else:
        print("goooool")
        goles=goles+1
        if z==1 or z==6:
            der=der+1
        if z==2 or z==5:
            cen=cen+1
        if z==3 or z==4:
            izq=izq+1
print("goles:",goles)
print("fallados:",fallos)
print("goles por la derecha:",der)
print("goles por el centro:",cen)
print("goles por la izquierda:",izq)
if der>cen and der>izq:
    print("metio mas goles por la derecha")
elif cen>der and cen>izq:
    print("metio mas goles por el centro")
elif izq>der and izq>cen:
    print("metio mas goles por la izquierda")
else:
    print("hubo empate entre lados")
if der==0:
    print("no metio goles por la derecha")
if cen==0:
    print("no metio goles por el centro")
if izq==0:
    print("no metio goles por la izquierda")
