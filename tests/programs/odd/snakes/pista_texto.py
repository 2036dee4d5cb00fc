import random
pistas = ["@", "@"]
palitos = ["", ""]
mapa = "".join("+" if i in (4, 9, 29, 34, 46) else "-" if i in (8, 19, 38, 50, 60) else "." for i in range(75))
cubo = [".", "..", "...", "....", ".....", "......"]
bolsa = [0, 1]
random.shuffle(bolsa)
t = bolsa.pop()
print("   " + mapa[:64] + "M")
while True:
    random.shuffle(cubo)
    pistas[t] = cubo[0] + pistas[t]
    signo = mapa[pistas[t].find("@")]
    if signo == "+":
        pistas[t] = "..." + pistas[t]
    if signo == "-":
        pistas[t] = pistas[t][3:]
    palitos[t] += "|"
    print("J" + str(t + 1), pistas[t])
    if "@" not in pistas[t][:64]:
        break
    t = 1 - t
print("\nTiradas")
for i in (0, 1):
    print("J" + str(i + 1), palitos[i], "(" + str(len(palitos[i])) + ")", "<== GANADOR" if i == t else "")
