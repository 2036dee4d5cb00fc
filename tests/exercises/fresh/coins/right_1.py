import random

jugador = input("Nombre del jugador: ")
total = int(input("Número de rondas: "))
historial = ""
for r in range(1, total + 1):
    dice = input(f"Ronda {r} de {total}. Tu pronóstico (cara/sello): ").lower().strip()
    while dice != "cara" and dice != "sello":
        dice = input("Escribe cara o sello: ").lower().strip()
    if random.randint(0, 1) == 0:
        sale = "sello"
    else:
        sale = "cara"
    if sale == dice:
        print("Salió", sale, "- ¡acertaste!")
        historial += "A"
    else:
        print("Salió", sale, "- fallaste")
        historial += "F"

porc = historial.count("A") / total * 100
larga = 0
for trozo in historial.split("F"):
    if len(trozo) > larga:
        larga = len(trozo)

if porc < 50:
    nivel = "NOVATO"
elif porc < 100:
    nivel = "APRENDIZ"
else:
    nivel = "ADIVINO"
print(jugador, "eres", nivel)
print("Acertaste el", round(porc, 2), "% y tu mejor racha fue de", larga)
