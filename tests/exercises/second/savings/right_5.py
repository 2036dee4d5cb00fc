def euros(x):
    texto = f"{x:,.2f}"
    return texto.replace(",", "_").replace(".", ",").replace("_", ".") + " €"


def plan():
    cuota = int(input("Cuanto depositas al mes? "))
    porcentaje = float(input("Interes mensual en %? ").replace(",", "."))
    meses = int(input("Cuantos meses? "))
    saldo = 0
    for mes in range(1, meses + 1):
        antes = saldo + cuota
        saldo = antes * (1 + porcentaje / 100)
        ganado = saldo - antes
        if mes % 12 == 0:
            saldo += 25
        print(str(mes).rjust(3), euros(ganado).rjust(12), euros(saldo).rjust(14))
    depositado = cuota * meses
    print("Has depositado", euros(depositado))
    print("Tu saldo final es de", euros(saldo))
    print("Los intereses suman", euros(saldo - depositado - 25 * (meses // 12)))


while True:
    op = input("1 - Calcular plan\n2 - Salir\nElige: ")
    if op == "1":
        plan()
    elif op == "2":
        break
