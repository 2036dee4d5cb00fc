import random

SIMBOLOS = ["cereza", "limón", "naranja", "campana", "estrella", "siete"]

nombre = input("Bienvenido al casino. ¿Cómo te llamas? ")
tiradas = int(input(f"¿Cuántas tiradas quieres, {nombre}? "))
print(f"Muy bien, vamos con esas {tiradas} tiradas. ¡El gordo es de 500 monedas!")

premiadas = 0
gordos = 0
total = 0
for t in range(1, tiradas + 1):
    a = random.choice(SIMBOLOS)
    b = random.choice(SIMBOLOS)
    c = random.choice(SIMBOLOS)
    print(f"Tirada {t}: [{a}] [{b}] [{c}]", end=" ")
    if a == b == c == "siete":
        premio = 500
        gordos += 1
        print("¡¡¡EL GORDO!!! Caen 500 monedas.")
    elif a == b == c:
        premio = 20
        print("¡Trío! Caen 20 monedas.")
    elif a == b or a == c or b == c:
        premio = 2
        print("Pareja, caen 2 monedas.")
    else:
        premio = 0
        print("Nada esta vez.")
    if premio > 0:
        premiadas += 1
        total += premio

print()
if premiadas == 0:
    print(f"Lo siento, {nombre}: ninguna tirada tuvo premio y te vas con 0 monedas.")
elif premiadas == 1:
    print(f"{nombre}, tuviste premio en 1 tirada de {tiradas} y te vas con {total} monedas.")
else:
    print(f"{nombre}, tuviste premio en {premiadas} tiradas de {tiradas} y te vas con {total} monedas.")
if gordos == 0:
    print("El premio gordo no salió ninguna vez.")
elif gordos == 1:
    print("¡Y el premio gordo salió 1 vez!")
else:
    print(f"¡Increíble, el premio gordo salió {gordos} veces!")
