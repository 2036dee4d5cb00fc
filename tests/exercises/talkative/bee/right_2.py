from random import randrange
n = int(input("Número de flores que visita: "))
pedido = int(input("Encargo de la reina: "))
vuelo = [randrange(7) for _ in range(n)]
print("Había", vuelo.count(0), "flores vacías")
print("Ha recogido", sum(vuelo), "miligramos de néctar")
print("Media por flor:", round(sum(vuelo) / n, 2))
print("Estado:", "pendiente" if sum(vuelo) < pedido else "cumplido")
