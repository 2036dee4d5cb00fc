import random
distancia = int(input("Distancia a la meta: "))
pos1 = 0
pos2 = 0
cont = 0
quieto = 0
while pos1 < distancia and pos2 < distancia:
    n = random.randint(1, 6)
    if n == 1 or n == 2:
        quieto += 1
    elif n == 6:
        pos1 -= 2
        if pos1 < 0:
            pos1 = 0
    else:
        pos1 += 7
    pos2 += random.randint(2, 4)
    cont += 1
if pos1 > pos2:
    print("El ganador es el canguro")
elif pos2 >= pos1:
    print("El ganador es el avestruz")
else:
    print("Es un empate")
print("Se jugaron", cont, "turnos")
print("El canguro descansó", quieto, "veces")
