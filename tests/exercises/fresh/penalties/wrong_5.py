import random

def ronda(p, q):
    x = 1 if random.random() * 100 < p else 0
    y = 1 if random.random() * 100 < q else 0
    return x, y

def main():
    p = int(input("% Leones: "))
    q = int(input("% Tigres: "))
    leo, tig, n = 0, 0, 0
    while n < 5:
        x, y = ronda(p, q)
        leo += x
        tig += y
        n += 1
    while leo == tig:
        print("Siguen empatados, otra ronda")
        x, y = ronda(p, q)
        leo += x
        tig += y
    gana = "Leones" if leo > tig else "Tigres"
    print("Los Leones anotaron {} y los Tigres anotaron {} en {} rondas.".format(leo, tig, n))
    print("Ganan los {}.".format(gana))

main()
