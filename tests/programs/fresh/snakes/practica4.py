#Practica 4
#Diego Hernandez
import random
premios=[4,9,29,34,46]
castigos=[8,19,38,50,60]
j1=0
j2=0
c1=0
c2=0
turno=random.randint(1,2)
print("Inicia el jugador",turno)
while j1<64 and j2<64:
    dado=random.randrange(1,6)
    if turno==1:
        j1=j1+dado
        c1=c1+1
        if j1 in premios:
            j1=j1+3
        if j1 in castigos:
            j1=j1-3
        print("Jugador 1 saco",dado,"y esta en",j1)
        turno=2
    else:
        j2=j2+dado
        c2=c2+1
        if j2 in premios:
            j2=j2+3
        if j2 in castigos:
            j2=j2-3
        print("Jugador 2 saco",dado,"y esta en",j2)
        turno=1
print("El jugador 1 jugo",c1,"veces")
print("El jugador 2 jugo",c2,"veces")
if j1>=64:
    print("Gano el jugador 1")
else:
    print("Gano el jugador 2")
