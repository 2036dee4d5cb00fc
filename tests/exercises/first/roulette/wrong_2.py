from random import choice

casillas = list(range(37))

def jugar():
    fondos = int(input("Fondos iniciales (20-60): "))
    valor = int(input("Valor a apostar (5-15): "))
    pico = 0
    exitos = 0
    for _ in range(6):
        if fondos < valor:
            break
        tipo = input("¿A qué apuestas, par o impar? ").lower()
        c = choice(casillas)
        if c != 0 and ["par", "impar"][c % 2] == tipo:
            fondos += valor
            exitos += 1
            print("Número", c, ":)")
        else:
            fondos -= valor
            print("Número", c, ":(")
        pico = max(pico, fondos)
    print("Ganadas: {}   Saldo final: {}   Saldo máximo: {}".format(exitos, fondos, pico))

jugar()
while input("¿Jugar de nuevo? (s/n) ") == "s":
    jugar()
