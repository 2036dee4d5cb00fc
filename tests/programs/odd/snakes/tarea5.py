import random
premios = [4, 9, 29, 34, 46]
castigos = [8, 19, 38, 50, 60]
print("ESCALERAS Y SERPIENTES")
n1 = input("Nombre del jugador 1: ")
n2 = input("Nombre del jugador 2: ")
print("Bienvenidos", n1, "y", n2)
