import random

print("Bienvenido al casino")
jugador = input("Tu nombre: ")
seguir = "s"
while seguir == "s":
    n = 0
    estado = 0
    while estado == 0:
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        n = n + 1
        print("Dados:", a, "+", b, "=", a + b)
        if n == 1:
            inicial = a + b
            if inicial == 7 or inicial == 11:
                estado = 1
            if inicial == 2 or inicial == 3 or inicial == 12:
                estado = 2
        elif a + b == inicial:
            estado = 1
        elif a + b == 7:
            estado = 2
    if estado == 1:
        print("¡Felicidades " + jugador + ", ganaste!")
    else:
        print("Lo siento " + jugador + ", perdiste.")
    print("Empezaste con un", inicial, "y lanzaste", n, "veces")
    seguir = input("¿Otra partida? (s/n) ").lower()
print("Hasta luego")
