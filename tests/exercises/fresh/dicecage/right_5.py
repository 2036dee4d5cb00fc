from random import choice

def partida():
    total = int(input("Rondas (entre 6 y 12): "))
    bolsa = 30
    tope = 30
    buenas = 0
    jugadas = 0
    while jugadas < total:
        mio = input("Número de la suerte: ").strip()
        iguales = 0
        for dado in range(3):
            if choice("123456") == mio:
                iguales = iguales + 1
        if iguales == 0:
            print("Mala suerte")
            bolsa = bolsa - 2
        else:
            print("¡Premio!")
            buenas = buenas + 1
            bolsa = bolsa + {1: 2, 2: 4, 3: 12}[iguales]
            if bolsa > tope:
                tope = bolsa
        jugadas = jugadas + 1
    print("Fichas: %d | Éxito: %.3f %% | Máximo: %d" % (bolsa, buenas * 100 / total, tope))

partida()
while input("¿Jugar otra vez? (si/no) ") == "si":
    partida()
print("Gracias por jugar")
