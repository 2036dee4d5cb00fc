import random

hondo = int(input("Dime la profundidad del pozo: "))
donde = 0
cont_dias = 0
cont_metros = 0
cont_fondo = 0
salio = False
while not salio:
    cont_dias += 1
    x = random.randint(1, 6)
    donde += x
    cont_metros += x
    if donde >= hondo:
        salio = True
    else:
        donde -= random.randint(0, 2)
        if donde < 0:
            donde = 0
        elif donde == 0:
            cont_fondo += 1
print("El caracol tardó", cont_dias, "días")
print("Subió", cont_metros, "metros")
print("Pasó", cont_fondo, "noches en el fondo")
