carga0 = float(input("carga inicial = "))
x = float(input("primer consumo = "))
carga = carga0
i = 0
s = 0
while carga - x >= 10:
    carga = carga - x
    s = s + x
    if i % 3 == 0:
        carga = carga + 4
    i = i + 1
    x = x + 2
    print("tras el viaje", i, "hay", carga)
print()
print("total de viajes =", i)
print("carga final =", carga)
print("consumo promedio =", s / i)
print("porcentaje =", carga / carga0 * 100)
