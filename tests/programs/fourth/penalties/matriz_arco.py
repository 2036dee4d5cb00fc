import random

ARCO = [[3, 2, 1],
        [4, 5, 6]]
COLUMNA = ("la izquierda", "el centro", "la derecha")
red = [[0] * 3 for _ in range(2)]
perdidos = 0

for intento in "12345":
    print("-" * 20, "Intento", intento)
    tiro = int(input("Elige un número del 1 al 6\n> "))
    guantes = random.choice(ARCO[0] + ARCO[1])
    print("Tú:", tiro, " Portero:", guantes)
    if tiro == guantes:
        perdidos += 1
        continue
    for f in range(2):
        for c in range(3):
            if ARCO[f][c] == tiro:
                red[f][c] += 1

tot = [red[0][c] + red[1][c] for c in range(3)]
mejor = 0
for c in range(1, 3):
    if tot[c] > tot[mejor]:
        mejor = c
print(f"""
ESTADÍSTICAS
Goles marcados ......... {sum(tot)}
Penales perdidos ....... {perdidos}
Por la derecha ......... {tot[2]}
Por el centro .......... {tot[1]}
Por la izquierda ....... {tot[0]}
Donde más marcaste ..... {COLUMNA[mejor]}""")
for c in range(3):
    if not tot[c]:
        print("Donde no marcaste ......", COLUMNA[c])
