import numpy as np

porteria = np.array([[3, 2, 1], [4, 5, 6]])
anotados = np.zeros((2, 3), dtype=int)
errados = 0
print(porteria)
tiro = 1
while tiro <= 5:
    x = int(input("Tiro %d: " % tiro))
    y = np.random.randint(6) + 1
    if x == y:
        errados += 1
    else:
        anotados[porteria == x] += 1
    tiro += 1
columnas = anotados.sum(axis=0)
nombres = ["IZQUIERDO", "CENTRAL", "DERECHO"]
print("Penales convertidos =", anotados.sum())
print("Penales errados =", errados)
for k in range(3):
    print("Goles en el sector", nombres[k], "=", columnas[k])
print("El sector con mayor cantidad de goles es el", nombres[np.argmax(columnas)])
for k in range(3):
    if columnas[k] == 0:
        print("El sector", nombres[k], "quedó en cero")
