import funciones as f

while True:
    print("*** PENALES ***")
    print("a) Patear")
    print("b) Salir")
    opcion = input("Seleccione: ").lower()
    if opcion == "b":
        break
    if opcion != "a":
        continue
    resultados = []
    while len(resultados) < 5:
        zona = int(input("Ingrese zona de disparo [1..6]: "))
        if zona == f.arquero():
            resultados.append("fallo")
        else:
            resultados.append(f.lado(zona))
        print("Fallaste" if resultados[-1] == "fallo" else "Gol!")
    f.informe(resultados)
