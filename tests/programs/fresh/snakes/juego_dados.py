import random

ficha1 = 0
ficha2 = 0
moneda = random.randint(1, 2)
print("Salio", moneda, "en la moneda")
seguir = True

while seguir:
    input("Enter para tirar el dado...")
    numero = random.randint(1, 6)
    if moneda == 1:
        ficha1 += numero
        for k in [4, 9, 29, 34, 46]:
            if ficha1 == k:
                ficha1 += 3
        for k in [8, 19, 38, 50, 60]:
            if ficha1 == k:
                ficha1 -= 3
        moneda = 2
    else:
        ficha2 += numero
        for k in [4, 9, 29, 34, 46]:
            if ficha2 == k:
                ficha2 += 3
        for k in [8, 19, 38, 50, 60]:
            if ficha2 == k:
                ficha2 -= 3
        moneda = 1
    print("dado:", numero, " ficha 1:", ficha1, " ficha 2:", ficha2)
    if ficha1 >= 64 or ficha2 >= 64:
        seguir = False

print("FIN DEL JUEGO")
