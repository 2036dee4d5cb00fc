import random
ARCO = [[3, 2, 1], [4, 5, 6]]
LADOS = ["izquierda", "centro", "derecha"]

def dibujar(tiro, arq):
    print("+-----------+")
    for fila in ARCO:
        s = "|"
        for z in fila:
            s += " " + ("X" if z == tiro == arq else "o" if z == tiro else "A" if z == arq else str(z)) + " |"
        print(s)

cuenta = [0, 0, 0]
dibujar(0, 0)
for orden in ["primer", "segundo", "tercer", "cuarto", "quinto"]:
    arq = random.choice(ARCO[0] + ARCO[1])
    z = ""
    while z not in list("123456"):
        z = input(f"¿A qué zona va tu {orden} penal? ").strip()
    z = int(z)
    dibujar(z, arq)
    if z == arq:
        print("¡Tapó el arquero!")
    else:
        print("¡Golazo!")
        for fila in ARCO:
            if z in fila:
                cuenta[fila.index(z)] += 1
print(f"Metiste {sum(cuenta)} y fallaste {5 - sum(cuenta)}")
for l, c in zip(LADOS, cuenta):
    print(l.ljust(10), "*" * c, f"({c})")
print("Tu lado más goleador:", " y ".join(l for l, c in zip(LADOS, cuenta) if c == max(cuenta)))
print("Lado en blanco (sin goles):", " y ".join(l for l, c in zip(LADOS, cuenta) if c == 0) or "ninguno")
