from random import randint

def cargar(tope):
    lista = []
    siguiente = randint(10, 40)
    while sum(lista) + siguiente <= tope:
        lista.append(siguiente)
        siguiente = randint(10, 40)
    return lista

print("Simulador de montacargas")
lista = cargar(float(input("Kilos permitidos: ")))
print("Total: %.2f kg en %d cajas" % (sum(lista), len(lista)))
print("Mínimo: %.2f kg" % min(lista))
print("Máximo: %.2f kg" % max(lista))
