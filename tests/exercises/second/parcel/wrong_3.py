def clasificar(peso):
    if peso > 5:
        return "mediano", 9
    elif peso > 12:
        return "pesado", 15
    else:
        return "ligero", 4


peso = int(input("Ingrese el peso: "))
distancia = int(input("Ingrese la distancia: "))
servicio = input("Ingrese el servicio (normal o urgente): ")
categoria, precio = clasificar(peso)
precio += distancia * 0.02
if servicio == "urgente":
    precio *= 1.5
print("Total a pagar ->", round(precio, 2), "euros")
print("Categoria ->", categoria)
