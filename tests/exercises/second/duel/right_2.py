import random

seguir = "si"
while seguir == "si":
    dados = int(input("Cantidad de dados por jugador: "))
    pa = 0
    pb = 0
    print("Tiro\tAna\tBeto")
    for t in range(dados):
        d1 = random.randrange(1, 7)
        d2 = random.randrange(1, 7)
        print(t + 1, d1, d2, sep="\t")
        if d1 != 1:
            pa += d1
        if d2 != 1:
            pb += d2
    print("Total", pa, pb, sep="\t")
    if pa > pb:
        print("La ganadora es Ana")
    if pb > pa:
        print("El ganador es Beto")
    if pa == pb:
        print("Quedaron empatados")
    seguir = input("Quieres jugar de nuevo? (si/no) ").strip().lower()
