import random


def carrera(n, meta):
    pos = [0 for i in range(n)]
    t = 0
    while True:
        pasos = random.choices(range(1, 5), k=n)
        pos = [pos[i] + pasos[i] for i in range(n)]
        t += 1
        if max(pos) >= meta:
            return pos, t


otra = "s"
while otra == "s":
    n = int(input("Ingrese la cantidad de caracoles (3-6): "))
    meta = int(input("Ingrese el largo de la pista (10-30): "))
    pos, t = carrera(n, meta)
    for i in range(n):
        print(str(i + 1) + " |" + "_" * pos[i] + "@")
    if pos.count(max(pos)) == 1:
        print("Con", max(pos), "cm y tras", t, "turnos, el campeon es el numero", pos.index(max(pos)) + 1)
    else:
        print("Con", max(pos), "cm y tras", t, "turnos, la carrera quedo empatada")
    otra = input("Otra carrera? (s/n): ").lower()
print("Hasta luego")
