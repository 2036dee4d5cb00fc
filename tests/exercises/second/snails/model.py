import random

print("*** GRAN PREMIO DE LA LECHUGA ***")
n = int(input("¿Cuántos caracoles compiten? "))
largo = int(input("¿Cuántos centímetros mide la pista? "))
print(f"Hay {n} caracoles en la salida y {largo} cm por delante.")
input("Pulsa Enter para dar la salida...")

posiciones = [0] * n
turno = 0
while max(posiciones) < largo:
    turno += 1
    print(f"\n-- Turno {turno} --")
    for i in range(n):
        paso = random.randint(1, 4)
        posiciones[i] += paso
        if paso == 1:
            print(f"El caracol {i + 1} apenas avanza 1 centímetro y va por el {posiciones[i]}.")
        else:
            print(f"El caracol {i + 1} avanza {paso} centímetros y va por el {posiciones[i]}.")

mejor = max(posiciones)
primeros = posiciones.count(mejor)
print()
if primeros == 1:
    print(f"¡Gana el caracol {posiciones.index(mejor) + 1}! Recorrió {mejor} cm en {turno} turnos.")
else:
    print(f"Después de {turno} turnos hay {primeros} caracoles igualados a {mejor} cm.")
    print("¡Empate! Nadie se lleva la lechuga.")
