# Tarea 3 - escaleras y serpientes
import random
print("BIENVENIDOS A ESCALERAS Y SERPIENTES")
a=0
b=0
ca=0
cb=0
moneda=random.randint(1,2)
print("La moneda cayo en",moneda)
while a<64 and b<64:
    if moneda==1:
        input("Jugador A presiona enter para tirar")
        d=random.randint(1,6)
        a=a+d
        ca=ca+1
        print("Sacaste",d)
        if a==4 or a==9 or a==29 or a==34 or a==46:
            print("Premio!! avanzas 3")
            a=a+3
        elif a==8 or a==19 or a==38 or a==50 or a==60:
            print("Castigo :( regresas 3")
            a=a-3
        print("A va en la casilla",a)
        moneda=2
    else:
        input("Jugador B presiona enter para tirar")
        d2=random.randint(1,6)
        b=b+d2
        cb=cb+1
        print("Sacaste",d2)
        if b==4 or b==9 or b==29 or b==34 or b==46:
            print("Premio!! avanzas 3")
            b=b+3
        elif b==8 or b==19 or b==38 or b==50 or b==60:
            print("Castigo :( regresas 3")
            b=b-3
        print("B va en la casilla",b)
        moneda=1
print("A jugo",ca,"veces y B jugo",cb,"veces")
if a>b:
    print("Felicidades A, llegaste primero")
else:
    print("Felicidades B, llegaste primero")
