import random
g = e = d = c = iz = 0
n = 1
while n <= 5:
    p = int(input("Penal " + str(n) + ", elegi zona: "))
    if p != random.randint(1, 6):
        print("Gol!")
        g += 1
        if p == 1 or 6:
            d += 1
        elif p == 2 or 5:
            c += 1
        else:
            iz += 1
    else:
        print("Atajo!")
        e += 1
    n += 1
print("Goles:", g, "Errados:", e)
print("Derecha:", d, "Centro:", c, "Izquierda:", iz)
for cant, lado in [(d, "derecha"), (c, "centro"), (iz, "izquierda")]:
    if cant == max(d, c, iz):
        print("Donde mas goles hubo:", lado)
    if cant == 0:
        print("No hubo goles en:", lado)
