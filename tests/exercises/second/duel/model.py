import random


def turno(jugador, n):
    print(f"\nLe toca a {jugador}.")
    puntos = 0
    for i in range(1, n + 1):
        dado = random.randint(1, 6)
        if dado == 1:
            print(f"  Dado {i}: ¡vaya, un 1! Sigue con {puntos}.")
        else:
            puntos += dado
            print(f"  Dado {i}: saca un {dado} y ya lleva {puntos}.")
    return puntos


n = int(input("¿Con cuántos dados juega cada uno? "))
print(f"Ana y Beto lanzarán {n} dados cada uno. Recuerda: el 1 no puntúa.")
ana = turno("Ana", n)
beto = turno("Beto", n)
print()
if ana > beto:
    print(f"¡Gana Ana! Sus {ana} puntos superan los {beto} de Beto.")
elif beto > ana:
    print(f"¡Gana Beto! Sus {beto} puntos superan los {ana} de Ana.")
else:
    print(f"¡Empate! Los dos terminan con {ana} puntos.")
