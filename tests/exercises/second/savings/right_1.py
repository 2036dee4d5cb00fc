n = int(input("Meses: "))
c = float(input("Cuota mensual: "))
t = float(input("Tasa mensual (%): ")) / 100
s = 0
lista = []
for m in range(1, n + 1):
    i = (s + c) * t
    s = s + c + i
    if m % 12 == 0:
        s = s + 25
    lista.append(i)
    print(f"Mes {m} | interes ${i:,.2f} | saldo ${s:,.2f}")
print("-" * 40)
print(f"Saldo final:      ${s:,.2f}")
print(f"Total intereses:  ${sum(lista):,.2f}")
print(f"Total depositado: ${c * n:,.2f}")
