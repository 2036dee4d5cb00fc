COMISION = 15

deuda = int(input("Importe del préstamo: "))
interes = float(input("Interés mensual (%): "))
cuota = int(input("Cuota mensual: "))

meses = 0
total = 0
while deuda > 0:
    meses += 1
    deuda *= 1 + interes / 100
    if meses % 12 == 0:
        deuda += COMISION
    pago = min(cuota, deuda)
    deuda -= pago
    total += pago

print("Meses:", meses)
print(f"Último pago: {pago:.2f}")
print(f"Total pagado: {total:.2f}")
