def pedir(texto, minimo, maximo):
    v = float(input(texto))
    while v < minimo or v > maximo:
        print("Valor fuera de rango")
        v = float(input(texto))
    return v

saldo = pedir("Préstamo: ", 500, 2700)
interes = pedir("Interés (%): ", 0.5, 2.5)
cuota = pedir("Cuota: ", 100, 300)
total = 0
for mes in range(1, 1000):
    saldo = saldo * (100 + interes) / 100
    if mes % 12 == 0:
        saldo += 15
    if saldo <= cuota:
        total += saldo
        break
    saldo -= cuota
    total += cuota
print("¡Deuda saldada!")
print("Meses necesarios:", mes)
print("Importe del último pago: {:.2f}".format(saldo))
