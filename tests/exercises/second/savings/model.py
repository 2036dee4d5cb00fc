nombre = input("¿A nombre de quién abrimos la cuenta? ")
cuota = int(input("¿Cuántos euros ahorrarás cada mes? "))
tasa = float(input("¿Qué interés mensual te dan (en %)? "))
meses = int(input("¿Durante cuántos meses? "))
print(f"\nVeamos, {nombre}: {cuota} euros al mes, al {tasa} %, durante {meses} meses.\n")

saldo = 0
intereses = 0
regalos = 0
print("Mes    Interés       Saldo")
for mes in range(1, meses + 1):
    saldo += cuota
    interes = saldo * tasa / 100
    saldo += interes
    intereses += interes
    nota = ""
    if mes % 12 == 0:
        saldo += 25
        regalos += 1
        nota = "  <- ¡25 euros de regalo!"
    print(f"{mes:3d} {interes:10.2f} {saldo:11.2f}{nota}")

print(f"\nEn {meses} meses habrás puesto {cuota * meses} euros de tu bolsillo y el banco {intereses:.2f} en intereses.")
if regalos == 0:
    print(f"No llegas al regalo anual, pero terminas con {saldo:.2f} euros.")
elif regalos == 1:
    print(f"Contando 1 regalo, terminas con {saldo:.2f} euros.")
else:
    print(f"Contando {regalos} regalos, terminas con {saldo:.2f} euros.")
