import random

class Tanda:
    def __init__(self):
        self.dentro = []
        self.paradas = 0

    def chutar(self):
        try:
            z = int(input("Elige zona del 1 al 6: "))
        except ValueError:
            z = 0
        if not 1 <= z <= 6:
            print("Eso no vale")
            return self.chutar()
        if random.sample(range(1, 7), 1)[0] == z:
            self.paradas += 1
            print("Paradón del portero")
        else:
            self.dentro.append(min(z, 7 - z))
            print("¡Dentro!")

    def resumen(self):
        d, c, i = [self.dentro.count(k) for k in (1, 2, 3)]
        print(f"Has marcado {len(self.dentro)} de 5 penaltis y has fallado {self.paradas}.")
        print(f"Entraron {d} por la derecha, {c} por el centro y {i} por la izquierda.")
        lados = sorted([(d, "la derecha"), (c, "el centro"), (i, "la izquierda")])
        print(f"Por {lados[2][1]} es por donde más goles has marcado.")
        for n, nombre in lados:
            if n == 0:
                print(f"Por {nombre} no ha entrado ninguno.")

while True:
    t = Tanda()
    for _ in range(5):
        t.chutar()
    t.resumen()
    if input("¿Otra tanda? (s/n): ").lower() != "s":
        break
