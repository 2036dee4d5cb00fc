import cmd
import random

class Juego(cmd.Cmd):
    intro = "Escaleras y serpientes. Órdenes: tirar, ver, salir"
    lugar = {"Sol": 1, "Luna": 1}
    hechas = {"Sol": 0, "Luna": 0}

    def preloop(self):
        self.pasar(max(self.lugar, key=lambda _: random.random()))

    def pasar(self, quien):
        self.quien = quien
        self.prompt = "(" + quien + ") "

    def default(self, linea):
        print("No entiendo. Escribe tirar, ver o salir")

    def do_ver(self, _):
        print(self.lugar)

    def do_salir(self, _):
        return True

    do_EOF = do_salir

    def do_tirar(self, _):
        q = self.quien
        d = int(random.choice("123456"))
        c = self.lugar[q] + d
        if f" {c} " in " 4 9 29 34 46 ":
            c += 3
        elif f" {c} " in " 8 19 38 50 60 ":
            c -= 3
        self.lugar[q] = c
        self.hechas[q] += 1
        print("dado", d, "casilla", c)
        if c >= 64:
            print("Marcador de tiradas: Sol", self.hechas["Sol"], "-", self.hechas["Luna"], "Luna")
            print("Triunfo de", q)
            return True
        self.pasar("Luna" if q == "Sol" else "Sol")

Juego().cmdloop()
