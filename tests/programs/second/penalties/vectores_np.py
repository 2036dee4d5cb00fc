import numpy as np

rng = np.random.default_rng()
portero = rng.integers(1, 7, size=5)
tiros = np.zeros(5, dtype=int)
for k in range(5):
    tiros[k] = int(input("zona: "))

gol = tiros != portero
dentro = tiros[gol]
nombres = np.array(["derecha", "centro", "izquierda"])
cuenta = np.array([np.isin(dentro, z).sum() for z in ([1, 6], [2, 5], [3, 4])])

print("tiros   =", tiros)
print("portero =", portero)
print("goles =", gol.sum())
print("fallados =", (~gol).sum())
print("derecha = %d, centro = %d, izquierda = %d" % tuple(cuenta))
print("mayor cantidad de goles:", nombres[cuenta.argmax()])
print("cero goles:", nombres[cuenta == 0])
