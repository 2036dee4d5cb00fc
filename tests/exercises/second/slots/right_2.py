from random import randint, choice


def pago(x, y, z):
    if x == y and y == z:
        if x == 7:
            return 500
        return 20
    if x != y and y != z and x != z:
        return 0
    return 2


while True:
    print("1. Jugar")
    print("2. Ver premios")
    print("3. Salir")
    op = input("Opcion: ")
    if op == "1":
        veces = int(input("Cuantas veces tiras la palanca? "))
        ganadas = jackpots = monedas = 0
        while veces > 0:
            x, y, z = randint(2, 7), randint(2, 7), randint(2, 7)
            p = pago(x, y, z)
            print(x, y, z, "->", p)
            monedas += p
            if p != 0:
                ganadas += 1
            if p == 500:
                jackpots += 1
            veces -= 1
        print(choice(["Buen juego!", "Vuelve pronto!", "La suerte te sonrie!"]))
        print("Conseguiste", ganadas, "tirada(s) premiada(s),", jackpots, "gordo(s) y", monedas, "monedas")
    elif op == "2":
        print("777 paga 500, trio paga 20, par paga 2")
    elif op == "3":
        break
    else:
        print("Opcion no valida")
