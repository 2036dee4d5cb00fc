from random import randint
pos1 = pos2 = jug1 = jug2 = 0
buenas = [4, 9, 29, 34, 46]
malas = [8, 19, 38, 50, 60]
toca = randint(1, 2)
while pos1 < 64 and pos2 < 64:
    d = randint(1, 6)
    if toca == 1:
        pos1 += d
        jug1 += 1
        if pos1 in buenas:
            pos1 += 3
        if pos1 in malas:
            pos1 -= 3
        toca = 2
    else:
        pos2 += d
        jug1 += 1
        if pos2 in malas:
            pos2 -= 3
        toca = 1
    print("dado", d, "| J1 en", pos1, "| J2 en", pos2)
print("J1 jugó", jug1, "veces y J2 jugó", jug2, "veces")
if pos1 >= 64:
    print("Ganó J1")
if pos2 >= 64:
    print("Ganó J1")
