import random
posA, posB, vecesA, vecesB = 0, 0, 0, 0

def efecto(n):
    return 3 * [4, 9, 29, 34, 46].count(n) - 3 * [8, 19, 38, 50, 60].count(n)

while posA < 64 and posB < 64:
    moneda = random.randint(1, 2)
    dado = random.randint(1, 6)
    if moneda == 1:
        posA += dado
        posA += efecto(posA)
        vecesA += 1
        print("Juega A. Dado:", dado, "Posición:", posA)
    if moneda == 2:
        posB += dado
        posB += efecto(posB)
        vecesB += 1
        print("Juega B. Dado:", dado, "Posición:", posB)
print("El jugador A jugó", vecesA, "veces y el jugador B jugó", vecesB, "veces")
print("Ganador: jugador", "A" if posA >= 64 else "B")
