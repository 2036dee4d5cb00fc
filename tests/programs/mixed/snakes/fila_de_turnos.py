from random import shuffle, choice

class Ficha:
    def __init__(self, nombre):
        self.nombre = nombre
        self.lugar = 0
        self.dados = []

    def jugar(self):
        self.dados.append(choice([1, 2, 3, 4, 5, 6]))
        self.lugar += self.dados[-1]
        self.lugar += tablero[self.lugar]

tablero = [0] * 75
for c in [4, 9, 29, 34, 46]:
    tablero[c] = 3
for c in [8, 19, 38, 50, 60]:
    tablero[c] = -3

a = Ficha(input("Como se llama el primer participante? "))
b = Ficha(input("Y el segundo? "))
fila = [a, b]
shuffle(fila)
print("Por sorteo sale", fila[0].nombre)
while a.lugar < 64 and b.lugar < 64:
    f = fila.pop(0)
    f.jugar()
    print(f"{f.nombre}: dado {f.dados[-1]} -> casillero {f.lugar}")
    fila.append(f)
print("+------------+--------------+----------+")
print("| Nombre     | Lanzamientos | Estado   |")
for f in (a, b):
    print(f"| {f.nombre:<10} | {len(f.dados):>12} | {'GANADOR' if f.lugar >= 64 else 'perdedor':<8} |")
print("+------------+--------------+----------+")
