import random

# cuanto le falta a cada uno para llegar
falta = {"Rojo": 64, "Azul": 64}
historial = {"Rojo": [], "Azul": []}
efecto = [0] * 75
for c in (4, 9, 29, 34, 46):
    efecto[c] = 3
for c in (8, 19, 38, 50, 60):
    efecto[c] = -3

orden = ["Rojo", "Azul"]
random.shuffle(orden)
print("La moneda dice que parte", orden[0])
while min(falta.values()) > 0:
    color = orden.pop(0)
    orden.append(color)
    d = random.choice([1, 2, 3, 4, 5, 6])
    historial[color].append(d)
    falta[color] -= d
    falta[color] -= efecto[64 - falta[color]]
    print(f"{color} saca {d}, le faltan {max(0, falta[color])} casillas")
print()
for c in historial:
    print(c, "tiró el dado", len(historial[c]), "veces")
print("¡La carrera es para " + color + "! Felicitaciones, ganaste")
