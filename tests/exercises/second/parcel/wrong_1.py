km = int(input("Distancia en kilometros: "))
peso = int(input("Peso en kilos: "))
servicio = input("Normal o urgente (n/u): ").lower()
if peso <= 5:
    tipo = "ligero"
    base = 4
elif peso > 5 and peso < 12:
    tipo = "mediano"
    base = 9
else:
    tipo = "pesado"
    base = 15
total = base + km * 0.02
if servicio == "u":
    total = total * 1.5
print(f"El paquete es {tipo} y cuesta {total:.2f} euros")
