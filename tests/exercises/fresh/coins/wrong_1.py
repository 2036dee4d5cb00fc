import random

n = int(input("Ingrese cuántas rondas jugará: "))
buenas = 0
seguidas = 0
mayor = 0
i = 0
while i < n:
    resp = input("Ingrese cara o sello: ")
    num = random.randint(1, 2)
    if (num == 1 and resp == "cara") or (num == 2 and resp == "sello"):
        print("Correcto")
        buenas = buenas + 1
        seguidas = seguidas + 1
    else:
        print("Incorrecto")
        if seguidas > mayor:
            mayor = seguidas
        seguidas = 0
    i = i + 1

p = buenas / n * 100
print("Su porcentaje de aciertos es", round(p, 1))
print("Su racha más larga es", mayor)
if buenas == n:
    print("Usted es ADIVINO")
elif p >= 50:
    print("Usted es APRENDIZ")
else:
    print("Usted es NOVATO")
