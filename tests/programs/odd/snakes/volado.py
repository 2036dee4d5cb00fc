import random, itertools

def corredor():
    casilla = 0
    for n in itertools.count(1):
        d = int(random.uniform(1, 7))
        casilla += d
        if casilla in (4, 9, 29, 34, 46): casilla += 3
        if casilla in (8, 19, 38, 50, 60): casilla -= 3
        yield n, d, casilla

uno, otro = "", ""
while not uno:
    uno = input("¿Cómo te llamas? ").strip()
while not otro or otro == uno:
    otro = input("¿Y tu rival? (otro nombre) ").strip()
pide = ""
while pide not in ("aguila", "sol"):
    pide = input(uno + ", ¿aguila o sol? ").strip().lower().replace("á", "a")
cae = random.choice(["aguila", "sol"])
print("Cayó", cae)
fila = [uno, otro] if cae == pide else [otro, uno]
cuenta = {}
for nombre, g in itertools.cycle([(x, corredor()) for x in fila]):
    cuenta[nombre], d, casilla = next(g)
    print(f"{nombre} llega a la {casilla} con un {d}")
    if casilla >= 64:
        break
print(f"{cuenta[uno]} veces agitó el cubilete {uno}; {cuenta[otro]} veces lo agitó {otro}.")
print(f"¡Los laureles son de {nombre}!")
