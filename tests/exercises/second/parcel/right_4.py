import random

cliente = input("Nombre del cliente: ")
mas = "s"
while mas == "s":
    p = int(input("Peso del paquete: "))
    d = int(input("Distancia del envio: "))
    s = input("Servicio (normal/urgente): ")
    if 1 <= p <= 5:
        clase = "ligero"
        centimos = 400
    if 5 < p <= 12:
        clase = "mediano"
        centimos = 900
    if p > 12:
        clase = "pesado"
        centimos = 1500
    centimos += 2 * d
    if s.lower() == "urgente":
        centimos = centimos * 3 // 2
    print("===== RECIBO =====")
    print("Cliente  :", cliente)
    print("Paquete  :", clase)
    print("A pagar  :", f"{centimos / 100:.2f}".replace(".", ","), "EUR")
    print(random.choice(["Gracias por preferirnos!", "Que tenga buen dia!", "Vuelva pronto!"]))
    mas = input("Desea enviar otro? (s/n): ")
