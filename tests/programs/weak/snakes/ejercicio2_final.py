import random
print("ESCALERAS Y SERPIENTES")
a = 0
b = 0
va = 0
vb = 0
moneda = random.randint(1, 2)
print("Empieza el jugador " + str(moneda))
while a < 64 and b < 64:
    input("Enter para lanzar...")
    d = random.randint(1, 6)
    if moneda == 1:
        a += d
        va += 1
        if a in [4, 9, 29, 34, 46]: a += 3
        if a in [8, 19, 38, 50, 60]: a -= 3
        print("Jugador 1: dado " + str(d) + ", posicion " + str(a))
        moneda = 2
    else:
        b += d
        vb += 1
        if b in [4, 9, 29, 34, 46]: b += 3
        if b in [8, 19, 38, 50, 60]: b -= 3
        print("Jugador 2: dado " + str(d) + ", posicion " + str(b))
        moneda = 1
if a >= 64:
    print("Gana el jugador 1")
else:
    print("Gana el jugador 2")
print("Jugadas del jugador 1: " + va)
print("Jugadas del jugador 2: " + vb)
