import random

meta = int(input("Longitud de la pista (m): "))
canguro = 0
avestruz = 0
turnos = 0
descansos = 0

while canguro < meta and avestruz < meta:
    turnos += 1
    avestruz += random.randint(2, 4)
    dado = random.randint(1, 6)
    if dado <= 2:
        descansos += 1
    elif dado <= 5:
        canguro += 7
    else:
        canguro = max(0, canguro - 2)

if canguro > avestruz:
    resultado = "canguro"
elif avestruz > canguro:
    resultado = "avestruz"
else:
    resultado = "empate"

print("Resultado:", resultado)
print("Turnos:", turnos)
print("Descansos del canguro:", descansos)
