l = int(input("Dime el largo: "))
a = int(input("Dime el ancho: "))
m = int(input("Dime cuántas manos: "))
perimetro = 2 * (l + a)
pared = perimetro * 2.5 - 4
b = 0
while b * 24 < pared * m:
    b += 1
pago = b * 22 if b < 5 else b * 19.8
print("El perímetro mide", perimetro, "metros")
print("Hay que comprar", b, "botes y pagar %.2f euros" % pago)
print("La superficie a pintar es de", pared, "metros cuadrados")
