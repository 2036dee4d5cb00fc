import numpy as np

arco = np.array([[3, 2, 1], [4, 5, 6]])
red = np.zeros((2, 3), int)
rng = np.random.default_rng()
nombres = np.array(["IZQUIERDA", "CENTRO", "DERECHA"])
print(arco)
atajadas = 0
for intento in range(1, 6):
    z = 0
    while not 1 <= z <= 6:
        z = int(input("Disparo %d: " % intento))
    p = rng.integers(1, 7)
    print("Portero en zona", p)
    if p == z:
        atajadas += 1
    else:
        red[arco == z] += 1
col = red.sum(axis=0)
print("Total anotados:", red.sum(), "| Total fallados:", atajadas)
print("%10s %10s %10s" % tuple(nombres))
print("%10d %10d %10d" % tuple(col))
print("Lado con mayor cantidad de goles:", nombres[col.argmax()])
print("Lado con cero goles:", ", ".join(nombres[col == 0]) or "ninguno")
