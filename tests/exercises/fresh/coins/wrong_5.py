import random

def partida():
    cuantas = int(input("Rondas de esta partida: "))
    exitos = 0
    rachas = [0]
    for x in range(cuantas):
        yo = input("Elige cara o sello -> ")
        valor = random.randint(0, 2)
        if valor == 0:
            cae = "cara"
        else:
            cae = "sello"
        if yo == cae:
            exitos += 1
            rachas[-1] += 1
        else:
            rachas.append(0)
    if exitos == cuantas:
        titulo = "ADIVINO"
    elif exitos < cuantas / 2:
        titulo = "NOVATO"
    else:
        titulo = "APRENDIZ"
    print("Porcentaje acertado: {:.2f}%".format(exitos / cuantas * 100))
    print("Racha máxima: {}".format(max(rachas)))
    print("Categoría: {}".format(titulo))

partida()
while input("¿Jugar de nuevo? (si/no) ") == "si":
    partida()
