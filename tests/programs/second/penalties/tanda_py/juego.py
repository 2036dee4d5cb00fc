import utilidades as u

opcion = ""
while opcion != "0":
    print("MENU\n 1 - Cobrar penales\n 0 - Terminar")
    opcion = input("Opcion: ")
    if opcion == "1":
        anotados = []
        tapados = []
        while len(anotados) + len(tapados) < 5:
            zona = u.pedir_zona()
            if zona == u.arquero():
                tapados.append(zona)
                print("Tapó el arquero")
            else:
                anotados.append(u.lado(zona))
                print("Gol")
        u.reporte(anotados, tapados)
