cuota = int(input("Cuota fija: "))
meses = int(input("Cantidad de meses: "))
tasa = float(input("Interes (%): "))
saldo = 0
total_int = 0
print("Mes - Interes - Saldo")
for mes in range(1, meses + 1):
    saldo += cuota
    interes = saldo * tasa / 100
    total_int += interes
    saldo += interes
    if mes == 12:
        saldo += 25
    print(f"{mes} | {interes:.2f} | {saldo:.2f}")
print(f"Depositaste {cuota * meses} euros y ganaste {total_int:.2f} de intereses.")
print(f"Tu saldo final es {saldo:.2f} euros.")
