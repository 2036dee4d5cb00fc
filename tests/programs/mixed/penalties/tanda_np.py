import numpy as np
v = np.zeros(3, int)
nombres = ["DERECHA", "CENTRO", "IZQUIERDA"]
for i in range(5):
    fallos = 0
    u = int(input("Seleccione zona: "))
    pc = np.random.randint(1, 6)
    if u == pc:
        fallos += 1
        print("NO FUE GOL")
    else:
        v[[0, 1, 2, 2, 1, 0][u - 1]] += 1
        print("GOL")
print("GOLES:", v.sum())
print("FALLOS:", fallos)
for i in range(3):
    print(nombres[i] + ":", v[i])
print("MAS GOLES:", nombres[v.argmax()])
if v.min() == 0:
    print("SIN GOLES:", nombres[v.argmin()])
