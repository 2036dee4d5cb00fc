LADOS = ["izquierdo", "central", "derecho"]
ZONAS = ["321", "456"]


def columna(z):
    for fila in ZONAS:
        if z in fila:
            return fila.index(z)


def mostrar(pelota=None, portero=None):
    print("┌───┬───┬───┐")
    for fila in ZONAS:
        print("│" + "│".join(" X " if c == portero else " o " if c == pelota else f" {c} " for c in fila) + "│")
