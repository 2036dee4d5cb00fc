def simular(d, i, c):
    m = 1
    while True:
        d = d + d * i / 100
        if m % 12 == 0:
            d = d + 15
        if d <= c:
            return m, d
        d = d - c
        m = m + 1

op = ""
while op != "2":
    print("1) Calcular prestamo")
    print("2) Salir")
    op = input("Opcion: ")
    if op == "1":
        d = float(input("Monto: "))
        i = float(input("Tasa mensual: "))
        c = float(input("Cuota: "))
        m, resto = simular(d, i, c)
        print("Pagaste en total $%.2f" % ((m - 1) * c + resto))
        print("La ultima cuota fue de $%.2f" % resto)
        print("Duracion:", m, "meses")
print("Adios")
