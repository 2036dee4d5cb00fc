def mostrar(z, atajados):
    lados = [["derecho", z[1] + z[6]], ["del medio", z[2] + z[5]], ["izquierdo", z[3] + z[4]]]
    print("a) Cantidad de goles:", sum(z))
    print("b) Cantidad de tiros perdidos:", atajados)
    mayor = lados[0]
    for l in lados:
        print("c) Goles del lado", l[0] + ":", l[1])
        if l[1] > mayor[1]:
            mayor = l
    print("d) La mayoría de los goles fue por el lado", mayor[0])
    for l in lados:
        if l[1] == 0:
            print("e) No hubo goles por el lado", l[0])
