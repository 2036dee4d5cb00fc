import random

def jugar():
    plata = int(input("¿Cuántas monedas tienes? "))
    antes = plata
    n = 0
    while not (plata == 0 or n == 10):
        rodillos = [random.choice("12345") for i in range(3)]
        n += 1
        if rodillos == ["5", "5", "5"]:
            plata += 19
            mensaje = "¡¡PREMIO MAYOR!!"
        elif len(set(rodillos)) == 1:
            plata += 5
            mensaje = "¡Trío!"
        elif len(set(rodillos)) == 2:
            mensaje = "Pareja, recuperas la moneda"
        else:
            plata -= 1
            mensaje = "Nada"
        print("Jugada", n, ":", " | ".join(rodillos), mensaje)
    print("Total de jugadas:", n)
    print("Empezaste con", antes, "y terminas con", plata, "monedas")
    if plata > antes:
        print("Balance: Ganancia")
    elif plata == antes:
        print("Balance: Igual")
    else:
        print("Balance: Pérdida")

print("CASINO LA FORTUNA")
print("1) Jugar")
print("2) Ver premios")
op = input("Opción: ")
if op == "2":
    print("Tres cincos: 20, otro trío: 6, pareja: 1")
jugar()
