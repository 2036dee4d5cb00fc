import random
j1 = 0
j2 = 0
c1 = 0
c2 = 0
premios = [4, 9, 29, 34, 46]
castigos = [8, 19, 38, 50, 60]
turno = random.randint(1, 2)
print("empieza el jugador", turno)
while j1 < 64 and j2 < 64:
    dado = random.randint(1, 6)
    if turno == 1:
        j1 = j1 + dado
        c1 = c1 + 1
        if j1 in premios:
            j1 = j1 + 3
        elif j1 in castigos:
            j1 = j1 - 3
        turno = 2
    else:
        j2 = j2 + dado
        c2 = c2 + 1
        if j2 in premios:
            j2 = j2 + 3
        elif j2 in castigos:
            j1 = j1 - 3
        turno = 1
    print("dado:", dado, " jugador 1 en", j1, " jugador 2 en", j2)
print("el jugador 1 tiro", c1, "veces")
print("el jugador 2 tiro", c2, "veces")
if j1 >= 64:
    print("gano el jugador 1")
else:
    print("gano el jugador 2")
