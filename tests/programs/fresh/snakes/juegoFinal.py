import random as rd
import time

print("=========================")
print(" SERPIENTES Y ESCALERAS")
print("=========================")
n1 = input("Nombre del jugador 1: ")
n2 = input("Nombre del jugador 2: ")
datos = [{"id": 1, "nombre": n1, "pos": 0, "veces": 0},
         {"id": 2, "nombre": n2, "pos": 0, "veces": 0}]
especiales = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49,
              8: 5, 19: 16, 38: 35, 50: 47, 60: 57}

print("Echando el volado...")
time.sleep(0.2)
orden = datos[:]
if rd.randrange(1, 3) == 2:
    orden.reverse()
print("Comienza", orden[0]["nombre"], "(jugador %d)" % orden[0]["id"])

campeon = None
while campeon == None:
    for p in orden:
        dado = rd.randrange(6) + 1
        p["veces"] += 1
        p["pos"] = especiales.get(p["pos"] + dado, p["pos"] + dado)
        print("%s (jugador %d) tira %d -> casilla %d" % (p["nombre"], p["id"], dado, p["pos"]))
        if p["pos"] > 63:
            campeon = p
            break

print()
print("Jugador   Nombre         Jugadas")
for p in datos:
    print("{:<10}{:<15}{}".format(p["id"], p["nombre"], p["veces"]))
print("Ganó el jugador", campeon["id"], "-", campeon["nombre"])
