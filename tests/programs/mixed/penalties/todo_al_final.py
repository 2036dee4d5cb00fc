from random import randint
tiros = [int(input(f"Zona del tiro {i+1} (1-6): ")) for i in range(5)]
portero = [randint(1, 6) for t in tiros]
goles = [t for t, p in zip(tiros, portero) if t != p]
print("Portero:", portero)
c = [0, 0, 0]
for g in goles:
    c[min(g, 7 - g) - 1] += 1
nom = ["derecha", "centro", "izquierda"]
print(f"{len(goles)} goles, {5-len(goles)} fallos")
print(f"{c[0]} por la derecha, {c[1]} por el centro y {c[2]} por la izquierda")
print("La mayoria entro por:", nom[c.index(max(c))])
if 0 in c:
    print("No entro ninguno por:", nom[c.index(0)])
