import random

def tirar(nombre, donde):
    input(nombre + ", presiona enter para tirar el dado...")
    puntos = random.randrange(1, 7)
    print("Sacaste", puntos)
    for paso in range(puntos):
        donde += 1
        print(donde, end=" ")
    print()
    for p in [4, 9, 29, 34, 46]:
        if donde == p:
            print("Escalera: avanzas 3 casillas")
            return donde + 3
    for s in [8, 19, 38, 50, 60]:
        if donde == s:
            print("Serpiente: retrocedes 3 casillas")
            return donde - 3
    return donde

print("*** ESCALERAS Y SERPIENTES ***")
primero = input("Nombre del jugador 1: ")
segundo = input("Nombre del jugador 2: ")
if random.randint(1, 2) == 2:
    primero, segundo = segundo, primero
print("El sorteo lo gana", primero)
a = b = 0
na = nb = 0
ronda = 0
while a <= 64 and b <= 64:
    ronda += 1
    print("------ Ronda", ronda, "------")
    a = tirar(primero, a)
    na += 1
    if a <= 64:
        b = tirar(segundo, b)
        nb += 1
print("Cantidad de veces que jugó", primero + ":", na)
print("Cantidad de veces que jugó", segundo + ":", nb)
print("Cruzó primero la meta y ganó:", primero if a > 64 else segundo)
