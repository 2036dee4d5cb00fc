from random import randint
#contadores
aciertos=0; paradas=0
dcha=0; medio=0; izda=0
n=1
print("*** PENALTIS *** \n 3 | 2 | 1 \n 4 | 5 | 6")
while n<=5:
    print("Lanzamiento",n)
    chut=int(input("¿Dónde chutas?: "))
    if chut<1 or chut>6:
        print("Tiene que ser del 1 al 6!!")
        continue
    n+=1
    if chut==randint(1,6):
        print("Lo ha parado")
        paradas+=1
        continue
    print("Has marcado")
    aciertos+=1
    #miro por que lado ha entrado
    if chut==1 or 6:
        dcha+=1
    elif chut==2 or 5:
        medio+=1
    elif chut==3 or 4:
        izda+=1

print("Has marcado {} goles y has fallado {} penaltis".format(aciertos,paradas))
print("Derecha: {}  Centro: {}  Izquierda: {}".format(dcha,medio,izda))
lista=[dcha,medio,izda]
nombres=["la derecha","el centro","la izquierda"]
print("Donde más has marcado es",nombres[lista.index(max(lista))])
for j in range(3):
    if lista[j]==0:
        print("No has marcado nada por",nombres[j])
