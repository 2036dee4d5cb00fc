from random import random
pl = float(input("P. de gol del local? "))
pv = float(input("P. de gol del visitante? "))
gl = gv = 0
t = 0
while t < 5:
    if random() < pl:
        gl += 1
    if random() < pv:
        gv += 1
    t += 1
fin = "empate"
if gl > gv:
    fin = "local"
if gl < gv:
    fin = "visitante"
print("Desenlace ->", fin)
print("Goles del equipo local ->", gl)
print("Goles del equipo visitante ->", gv)
print("Penaltis fallados ->", 10 - gl - gv)
