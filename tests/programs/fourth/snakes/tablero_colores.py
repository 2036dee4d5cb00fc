import os, time
from random import choice

ROJO, VERDE, AZUL, FIN = "\033[91m", "\033[92m", "\033[94m", "\033[0m"
premios = (4, 9, 29, 34, 46)
trampas = (8, 19, 38, 50, 60)
ficha = {"A": 0, "B": 0}
tiros = {"A": 0, "B": 0}

def dibujar():
    for fila in range(7, -1, -1):
        nums = list(range(fila * 8 + 1, fila * 8 + 9))
        if fila % 2:
            nums.reverse()
        for n in nums:
            aqui = "".join(k for k in ficha if ficha[k] == n)
            color = AZUL if aqui else VERDE if n in premios else ROJO if n in trampas else ""
            print(color + "[" + (aqui or str(n)).rjust(2) + "]" + FIN, end="")
        print()

print("🐍 ESCALERAS Y SERPIENTES 🪜")
quien = "A" if choice([1, 2]) == 1 else "B"
print("Sale primero la ficha", quien)
while max(ficha.values()) < 64:
    input("Turno de " + quien + " (Enter)...")
    os.system("cls" if os.name == "nt" else "clear")
    dado = choice([1, 2, 3, 4, 5, 6])
    tiros[quien] += 1
    ficha[quien] += dado
    ficha[quien] += 3 * (ficha[quien] in premios) - 3 * (ficha[quien] in trampas)
    dibujar()
    print(f"🎲 {dado}   A: {ficha['A']}   B: {ficha['B']}")
    time.sleep(0.2)
    quien = "B" if quien == "A" else "A"

print(VERDE + "¡¡La victoria es para " + max(ficha, key=ficha.get) + "!!" + FIN)
print("Lanzamientos de A:", tiros["A"], "| Lanzamientos de B:", tiros["B"])
