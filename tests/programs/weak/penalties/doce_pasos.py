import random
import time
nombre = input("¿Cómo te llamas, crack? ")
zonas = ["arriba a la derecha", "arriba al centro", "arriba a la izquierda",
         "abajo a la izquierda", "abajo al centro", "abajo a la derecha"]
for i, t in enumerate(zonas):
    print(i + 1, "=", t)
texto = ""
quedan = 5
while quedan:
    z = int(input(f"Te quedan {quedan} tiros, {nombre}. Zona: ")) - 1
    a = random.randint(0, 5)
    time.sleep(0.1)
    print("Pateas", zonas[z], "y el arquero vuela", zonas[a])
    texto += "F" if a == z else "DCIICD"[z]
    print("Marcador parcial:", len(texto) - texto.count("F"), "-", texto.count("F"))
    quedan -= 1
nom = {"D": "DERECHA", "C": "CENTRO", "I": "IZQUIERDA"}
print("ACIERTOS".ljust(24, "."), 5 - texto.count("F"))
print("ERRADOS".ljust(24, "."), texto.count("F"))
for k in "ICD":
    print(("GOLES " + nom[k]).ljust(24, "."), texto.count(k))
print("LADO CON MAS GOLES".ljust(24, "."), nom[max("DCI", key=texto.count)])
for k in "ICD":
    if k not in texto:
        print("LADO SIN GOLES".ljust(24, "."), nom[k])
