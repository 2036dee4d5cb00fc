import random
j1=0
j2=0
c1=0
c2=0
turno=random.randint(1,2)
print("comienza el jugador",turno)
while j1<64 and j2<64:
    dado=random.randint(1,6)
    if turno==1:
        j1=j1+dado
        c1=c1+1
        if j1==4 or j1==9 or j1==29 or j1==34 or j1==46:
            j1=j1+3
        if j1==8 or j1==19 or j1==38 or j1==50 or j1==60:
            j1=j1-3
        print("jugador 1 saco",dado,"y esta en",j1)
        turno=2
    else:
        j2=j2+dado
        c2=c2+1
        if j2==4 or j2==9 or j2==29 or j2==34 or j2==46:
            j2=j2+3
        if j2==8 or j2==19 or j2==38 or j2==50 or j2==60:
            j2=j2+3
        print("jugador 2 saco",dado,"y esta en",j2)
        turno=1
print("el jugador 1 jugo",c1,"veces")
print("el jugador 2 jugo",c2,"veces")
if j1>=64:
    print("gano el jugador 1")
else:
    print("gano el jugador 2")
