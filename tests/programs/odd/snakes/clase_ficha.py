import random

class Ficha:
    tiros = 0

    def __init__(self, nombre):
        self.nombre = nombre
        self.casilla = 0

    def jugar(self):
        d = random.randint(0, 6)
        Ficha.tiros += 1
        self.casilla += d
        if self.casilla in (4, 9, 29, 34, 46):
            self.casilla += 3
        elif self.casilla in (8, 19, 38, 50, 60):
            self.casilla = 3
        print(self.nombre, "saca", d, "-> casilla", self.casilla)

f = [Ficha("Jugador 1"), Ficha("Jugador 2")]
i = random.randint(0, 1)
while True:
    f[i].jugar()
    if f[i].casilla >= 64:
        break
    i = (i + 1) % 2
for x in f:
    print(x.nombre, "jugó", x.tiros, "veces")
print("Ganó", f[i].nombre)
