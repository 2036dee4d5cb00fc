b0 = int(input("Bateria inicial (30 a 100): "))
while b0 < 30 or b0 > 100:
    b0 = int(input("Fuera de rango, intente otra vez: "))
c = int(input("Consumo del primer viaje (5 a 20): "))
while c < 5 or c > 20:
    c = int(input("Fuera de rango, intente otra vez: "))

b = b0
gastos = []
while b >= c + 10:
    b = b - c
    gastos.append(c)
    print("Viaje", len(gastos), "gasta", c, "y deja la bateria en", b)
    if len(gastos) % 3 == 0:
        b = b + 4
        print("   panel solar: +4")
    c = c + 2

print("El dron hizo", len(gastos), "viajes")
print("Le quedan", b, "unidades, o sea el", round(b / b0 * 100, 1), "%")
print("Gasto en promedio", sum(gastos) / len(gastos), "por viaje")
