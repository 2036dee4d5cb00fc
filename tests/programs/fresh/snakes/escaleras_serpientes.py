# Escaleras y Serpientes
# Valentina Rojas - Grupo 2
import random


class Jugador:
    def __init__(self, numero):
        self.numero = numero
        self.casilla = 0
        self.historial = []

    def jugar(self):
        input(f"Jugador {self.numero}, presiona ENTER para lanzar ")
        cara = random.choice("⚀⚁⚂⚃⚄⚅")
        puntos = "⚀⚁⚂⚃⚄⚅".index(cara) + 1
        self.historial.append(puntos)
        self.casilla += puntos
        print(f"  {cara} sacaste {puntos}, llegas a la casilla {self.casilla}")
        if self.casilla in (4, 9, 29, 34, 46):
            self.casilla += 3
            print(f"  ¡Escalera! subes a la {self.casilla}")
        elif self.casilla in (8, 19, 38, 50, 60):
            self.casilla -= 3
            print(f"  ¡Serpiente! bajas a la {self.casilla}")
        return self.casilla >= 64


uno = Jugador(1)
dos = Jugador(2)
if random.randint(1, 2) == 1:
    actual, espera = uno, dos
else:
    actual, espera = dos, uno
print("La moneda dice que empieza el jugador", actual.numero)

while not actual.jugar():
    actual, espera = espera, actual

print("\n*** RESULTADOS ***")
for j in (uno, dos):
    print(f"El jugador {j.numero} jugó {len(j.historial)} veces")
print(f"🏆 ¡Felicidades jugador {actual.numero}, ganaste!")
