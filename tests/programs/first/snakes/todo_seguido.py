# Tarea 3 escaleras y serpientes
import random

j1 = 0
j2 = 0
cont1 = 0
cont2 = 0
turno = random.randint(1,2)
print("Empieza el jugador", turno)
while j1 < 64 and j2 < 64:
    dado = random.randint(1,6)
    if turno == 1:
        j1 = j1 + dado
        cont1 = cont1 + 1
        if j1 == 4 or j1 == 9 or j1 == 29 or j1 == 34 or j1 == 46:
            j1 = j1 + 3
        if j1 == 8 or j1 == 19 or j1 == 38 or j1 == 50 or j1 == 60:
            j1 = j1 - 3
        print("El jugador 1 saco", dado, "y esta en la casilla", j1)
        turno = 2
    else:
        j2 = j2 + dado
        cont2 = cont2 + 1
        if j2 == 4 or j2 == 9 or j2 == 29 or j2 == 34 or j2 == 46:
            j2 = j2 + 3
        if j2 == 8 or j2 == 19 or j2 == 38 or j2 == 50 or j2 == 60:
            j2 = j2 - 3
        print("El jugador 2 saco", dado, "y esta en la casilla", j2)
        turno = 1
print("El jugador 1 jugo", cont1, "veces")
print("El jugador 2 jugo", cont2, "veces")
if j1 >= 64:
    print("Gano el jugador 1")
else:
    print("Gano el jugador 2")
