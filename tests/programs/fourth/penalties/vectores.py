import numpy as np

portero = np.random.randint(1, 7, size=5)
tiros = np.array([int(input("Zona del tiro %d: " % (k + 1))) for k in range(5)])
print("El portero se lanzó a", portero)
dentro = tiros[tiros != portero]
g = np.array([np.isin(dentro, par).sum() for par in ([1, 6], [2, 5], [3, 4])])
nombres = np.array(["derecha", "centro", "izquierda"])
print("Convertidos =", len(dentro))
print("Errados =", (tiros == portero).sum())
for n, c in zip(nombres, g):
    print("Goles", n, "=", c)
print("Lado con más goles =", " y ".join(nombres[g == g.max()]))
print("Lado sin goles =", " y ".join(nombres[g == 0]) or "ninguno")
