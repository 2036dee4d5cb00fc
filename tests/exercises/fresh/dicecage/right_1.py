import random

n = int(input("Cuantas rondas quieres jugar? "))
historial = [30]
victorias = 0
for i in range(n):
    apuesta = int(input(f"Ronda {i+1}. A que numero apuestas? "))
    while apuesta not in range(1, 7):
        apuesta = int(input("Ese no vale, del 1 al 6: "))
    dados = [random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)]
    k = dados.count(apuesta)
    if k == 0:
        cambio = -2
    elif k == 3:
        cambio = 12
    else:
        cambio = 2 * k
    if cambio > 0:
        victorias += 1
    historial.append(historial[-1] + cambio)
    print("Dados:", dados, "ahora tienes", historial[-1])
print()
print("Ganaste el", round(victorias / n * 100, 1), "% de las rondas")
print("Te vas con", historial[-1], "fichas (tu record fue", str(max(historial)) + ")")
