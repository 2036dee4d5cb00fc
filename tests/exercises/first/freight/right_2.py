from random import uniform

seguir = "si"
while seguir == "si":
    cap = float(input("Capacidad máxima: "))
    libre = cap
    n = 0
    lleno = False
    while not lleno:
        w = uniform(10.0, 40.0)
        if w > libre:
            print(f"Llega una caja de {w:.3f} kg y no cabe")
            lleno = True
        else:
            libre -= w
            n += 1
            if n == 1 or w > grande:
                grande = w
            if n == 1 or w < chica:
                chica = w
            print(f"Caja {n}: {w:.3f} kg, quedan {libre:.3f} kg libres")
    print("RESULTADOS")
    print(f"  carga total  {cap - libre:.3f}")
    print(f"  cajas        {n}")
    print(f"  peso máximo  {grande:.3f}")
    print(f"  peso mínimo  {chica:.3f}")
    seguir = input("¿Desea simular otra carga? (si/no): ")
