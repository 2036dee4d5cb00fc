from random import random
mi=int(input("monedas: "))
gastado=0
cobrado=0
while gastado<10 and mi-gastado+cobrado>0:
    gastado=gastado+1
    r1=int(random()*5)+1
    r2=int(random()*5)+1
    r3=int(random()*5)+1
    if r1==r2:
        if r2==r3:
            if r3==5:
                cobrado=cobrado+20
            else:
                cobrado=cobrado+6
        else:
            cobrado=cobrado+1
    else:
        if r3==r1 or r3==r2:
            cobrado=cobrado+1
print("jugadas",gastado)
print("monedas",mi-gastado+cobrado)
if cobrado>gastado:
    print("GANANCIA")
elif cobrado<gastado:
    print("PERDIDA")
else:
    print("IGUAL")
