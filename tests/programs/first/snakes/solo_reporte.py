import random as r
a=0;b=0
na=0;nb=0
def tirada(x):
    x=x+int(r.random()*6)+1
    if x in [4,9,29,34,46]: x=x+3
    elif x in [8,19,38,50,60]: x=x-3
    return x
moneda=int(r.random()*2)+1
#se juega hasta que alguno pase la meta
while a<=64 and b<=64:
    if moneda==1:
        a=tirada(a)
        na+=1
        moneda=2
    else:
        b=tirada(b)
        nb+=1
        moneda=1
print("Jugadas de A:",na)
print("Jugadas de B:",nb)
if a>b:
    print("Ganador: A")
else:
    print("Ganador: B")
