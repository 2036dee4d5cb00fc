capital = float(input("Capital prestado: "))
tipo = float(input("Tipo de interes mensual: "))
cuota = float(input("Cuota de cada mes: "))
mes = 0
acumulado = 0
ultimo = 0
while capital > 0:
    mes += 1
    capital += capital * tipo / 100
    if mes == 12:
        capital += 15
    if capital <= cuota:
        ultimo = capital
    else:
        ultimo = cuota
    capital -= ultimo
    acumulado += ultimo
print(f"El prestamo duro {mes} meses")
print(f"Ultimo pago = {ultimo:.2f} €")
print(f"Total = {acumulado:.2f} €")
