"""
Práctica 5: tanda de penaltis
Iker Etxeberria
"""
import random as rd
from collections import Counter


class Tanda:
    banda = {1: "derecha", 6: "derecha", 2: "centro", 5: "centro", 3: "izquierda", 4: "izquierda"}

    def __init__(self):
        self.quedan = 5
        self.paradas = 0
        self.red = Counter(derecha=0, centro=0, izquierda=0)

    def chutar(self, zona):
        guantes = list(range(1, 7))
        rd.shuffle(guantes)
        self.quedan -= 1
        print("   balón: %d   portero: %d" % (zona, guantes[0]))
        if guantes[0] == zona:
            self.paradas += 1
            return "   ¡Paradón!"
        self.red[Tanda.banda[zona]] += 1
        return "   ¡Dentro!"

    def __str__(self):
        t = "\nACTA DEL PARTIDO\n"
        t += "Tantos marcados: %d de 5\n" % (5 - self.paradas)
        t += "Tiros fallados: %d de 5\n" % self.paradas
        t += "Goles por lado: %s\n" % dict(self.red)
        t += "Lado con más goles: %s\n" % [b for b in self.red if 0 < self.red[b] == max(self.red.values())]
        t += "Lado sin goles: %s" % [b for b in self.red if not self.red[b]]
        return t


if __name__ == "__main__":
    partido = Tanda()
    while partido.quedan:
        r = input("[te quedan %d] Elige zona (1-6) > " % partido.quedan)
        if r.isdigit() and int(r) in Tanda.banda:
            print(partido.chutar(int(r)))
    print(partido)
