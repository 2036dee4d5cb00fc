import random

pos = int(input("Numero de posesiones: "))
pl = 0
pv = 0
tl = 0
tv = 0
for i in range(pos):
    print("--- Posesion", i + 1, "---")
    tipo = random.randint(1, 10)
    tiro = random.randint(1, 100)
    if tipo <= 3 and tiro <= 40:
        pl = pl + 3
        tl = tl + 1
        print("Triple del local!")
    elif tipo > 3 and tiro <= 55:
        pl = pl + 2
        print("Doble del local")
    else:
        print("Falla el local")
    tipo = random.randint(1, 10)
    tiro = random.randint(1, 100)
    if tipo <= 3 and tiro <= 35:
        pv = pv + 3
        tv = tv + 1
        print("Triple del visitante!")
    elif tipo > 3 and tiro <= 50:
        pv = pv + 2
        print("Doble del visitante")
    else:
        print("Falla el visitante")
    print("Van", pl, "a", pv)

print("===== FIN DEL PARTIDO =====")
if pl > pv:
    print("Resultado: LOCAL")
if pl < pv:
    print("Resultado: VISITANTE")
if pl == pv:
    print("Resultado: EMPATE")
print("Puntos local:", pl)
print("Puntos visitante:", pv)
print("Triples en total:", tl + tv)
