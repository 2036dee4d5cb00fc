nombre = input("Nombre: ")
tasa = float(input("Tasa de interes mensual (%): "))
cuota = float(input("Ahorro mensual: "))
n = int(input("Numero de meses: "))
saldo = 0
depositado = 0
mes = 0
while mes < n:
    mes += 1
    saldo += cuota
    depositado += cuota
    interes = saldo * (tasa / 100)
    saldo += interes
    if mes % 12 == 0:
        saldo += 25
    print("Mes {}: interes {:.2f}, saldo {:.2f}".format(mes, interes, saldo))
print("Resumen de", nombre)
print("Saldo final: {:,.2f}".format(saldo))
print("Depositos: {:,.2f}".format(depositado))
print("Intereses: {:,.2f}".format(saldo - depositado))
