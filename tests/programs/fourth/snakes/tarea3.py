import random
#tarea 3 escaleras y serpientes
j1=0
j2=0
c1=0
c2=0
moneda=random.randint(1,2)
print("la moneda cayo en",moneda,"asi que empiesa el jugador",moneda)
while j1<64 and j2<64:
    if moneda==1:
        d=random.randint(1,6)
        j1=j1+d
        c1=c1+1
        if j1==4 or j1==9 or j1==29 or j1==34 or j1==46:
            j1=j1+3
            print("premio!!")
        if j1==8 or j1==19 or j1==38 or j1==50 or j1==60:
            j1=j1-3
            print("castigo :(")
        print("jugador 1 saco",d,"y va en la casilla",j1)
        moneda=2
    else:
        d=random.randint(1,6)
        j2=j2+d
        c2=c2+1
        if j2==4 or j2==9 or j2==29 or j2==34 or j2==46:
            j2=j2+3
            print("premio!!")
        if j2==8 or j2==19 or j2==38 or j2==50 or j2==60:
            j2=j2-3
            print("castigo :(")
        print("jugador 2 saco",d,"y va en la casilla",j2)
        moneda=1
print("el jugador 1 jugo",c1,"veses")
print("el jugador 2 jugo",c2,"veses")
if j1>j2:
    print("gano el jugador 1")
else:
    print("gano el jugador 2")
