from random import randint
casilla = 0
while casilla < 64:
    input("Enter para lanzar")
    dado = randint(1, 6)
    casilla = casilla + dado
    if casilla in [4, 9, 29, 34, 46]:
        casilla = casilla + 3
    print("Sacaste", dado, "vas en", casilla)
print("Fin")
