from random import randint

def sorteo():
    a, b = randint(1, 6), randint(1, 6)
    print("Sorteo de salida: Gato", a, "- Perro", b)
    if a == b:
        return sorteo()
    return ("Gato", "Perro") if a > b else ("Perro", "Gato")

def ajustar(c):
    return {4: 7, 9: 12, 29: 32, 34: 37, 46: 49, 8: 5, 19: 16, 38: 35, 50: 47, 60: 57}.get(c, c)

def jugar(yo, tu, mia=0, tuya=0, mis=0, tus=0):
    if tuya >= 64:
        return f"{yo} ({mis} tiradas) fue derrotado por {tu} ({tus} tiradas)."
    nueva = ajustar(mia + randint(1, 6))
    print(f"{yo}: {mia} => {nueva}")
    return jugar(tu, yo, tuya, nueva, tus, mis + 1)

print(jugar(*sorteo()))
