import random


def posesion(p_triple, p_doble):
    """Devuelve los puntos conseguidos en una posesión."""
    if random.random() < 0.3:
        return 3 if random.random() < p_triple else 0
    return 2 if random.random() < p_doble else 0


n = int(input("Posesiones por equipo: "))
local = 0
visitante = 0
triples = 0

for _ in range(n):
    puntos = posesion(0.40, 0.55)
    local += puntos
    if puntos == 3:
        triples += 1
    puntos = posesion(0.35, 0.50)
    visitante += puntos
    if puntos == 3:
        triples += 1

if local > visitante:
    resultado = "LOCAL"
elif visitante > local:
    resultado = "VISITANTE"
else:
    resultado = "EMPATE"

print("Puntos del local:", local)
print("Puntos del visitante:", visitante)
print("Triples encestados:", triples)
print("Resultado:", resultado)
