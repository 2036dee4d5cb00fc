print("Mensajería La Tortuga Veloz, ¡buenos días!")
peso = int(input("¿Cuántos kilos pesa su paquete? "))
km = int(input("¿A cuántos kilómetros lo envía? "))
servicio = input("¿Servicio normal o urgente? ").strip().lower()

kilos = "1 kilo" if peso == 1 else f"{peso} kilos"
print(f"Tomo nota: {kilos}, {km} km, servicio {servicio}.")
if peso <= 5:
    base = 4
    print("Es un paquete ligero, cabe en la mochila del cartero.")
elif peso <= 12:
    base = 9
    print(f"Con {kilos}, su paquete cuenta como mediano.")
else:
    base = 15
    print("¡Uf! Este va como pesado, habrá que sacar la carretilla.")

precio = base + 0.02 * km
print(f"Partimos de {base} euros y sumamos {0.02 * km:.2f} por el trayecto.")
if servicio == "urgente":
    precio *= 1.5
    print(f"Con el 50 % de recargo por las prisas, pagará {precio:.2f} euros y llegará en 1 día.")
else:
    print(f"El envío le sale por {precio:.2f} euros y llegará en 4 días.")
