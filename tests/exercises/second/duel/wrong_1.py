import random


def lanzar(n):
    total = 0
    for i in range(n):
        d = random.randint(1, 6)
        print(d, end=" ")
        if d != 1:
            total += d
    print()
    return total


n = int(input("Numero de dados: "))
print("Dados de Ana:")
ana = lanzar(n)
print("Dados de Beto:")
beto = lanzar(n)
print("Ana obtuvo", ana, "puntos y Beto obtuvo", beto, "puntos")
if ana >= beto:
    print("Gana Ana")
elif beto > ana:
    print("Gana Beto")
else:
    print("Empate")
