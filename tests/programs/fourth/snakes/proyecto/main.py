from utilidades import lanzar, ajustar, META

def main():
    nombres = []
    for i in range(2):
        nombres.append(input(f"Nombre del participante {i+1}: ").strip().title())
    recorrido = [[1], [1]]
    actual = lanzar(2) - 1
    print(f"La suerte decidió que abre {nombres[actual]}")
    fin = False
    while not fin:
        puntos = lanzar(6)
        nueva = ajustar(recorrido[actual][-1] + puntos)
        recorrido[actual].append(nueva)
        print(f"{nombres[actual]} obtiene {puntos} y se ubica en el casillero {nueva}")
        if nueva > META:
            fin = True
        else:
            actual = (actual + 1) % 2
    print("=== RESUMEN ===")
    for nombre, r in zip(nombres, recorrido):
        print(f"Cantidad de turnos de {nombre}: {len(r) - 1}")
    print(f"{nombres[actual]} ha ganado la partida")

main()
