from random import choice, uniform

def lance():
    if choice(["pez", "pez", "nada", "nada", "nada"]) == "pez":
        return uniform(0.2, 3)
    return None

def main():
    cantidad = int(input("¿Cuántos lances vas a hacer? "))
    permitido = float(input("¿Cuál es el peso mínimo? "))
    g, d, suma = 0, 0, 0
    for j in range(1, cantidad + 1):
        pez = lance()
        if pez is None:
            continue
        if pez >= permitido:
            g += 1
            suma += pez
        else:
            d += 1
    try:
        promedio = round(suma / g, 2)
    except ZeroDivisionError:
        promedio = 0
    print("Tras {} lances: {} guardados, {} devueltos, promedio {} kilos".format(cantidad, g, d, promedio))

main()
