print("Calculadora de la moto")
precio = int(input("Introduce el importe: "))
porcentaje = float(input("Introduce el interés de cada mes: "))
mensualidad = int(input("Introduce la cuota: "))
debo = precio
pagado = 0
n = 0
terminado = False
while not terminado:
    n = n + 1
    intereses = debo * (porcentaje / 100)
    debo = debo + intereses
    if n % 12 == 0:
        print("Mes", n, "-> se cobra la comisión anual")
        debo = debo + 15
    if debo > mensualidad:
        debo = debo - mensualidad
        pagado = pagado + mensualidad
    else:
        pagado = pagado + debo
        terminado = True
print("La moto se paga en", n, "meses, el último pago es", debo, "y el total es", pagado)
