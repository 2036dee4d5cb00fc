import random

tiempo = int(input("Tiempo de simulación en minutos: "))
prob = float(input("Probabilidad de que llegue alguien: "))
cola = []
largos = []
servidos = 0
se_fueron = 0
for minuto in range(1, tiempo + 1):
    if random.random() < prob:
        if len(cola) == 4:
            se_fueron += 1
            print("Minuto", minuto, ": llega un cliente pero está lleno")
        else:
            cola.append(minuto)
            print("Minuto", minuto, ": llega un cliente")
    if cola and random.choice([True, False]):
        cola.pop(0)
        servidos += 1
        print("Minuto", minuto, ": sale un cliente con su pan")
    largos.append(len(cola))
print("===== CIERRE =====")
print("Promedio de la cola:", sum(largos) / len(largos))
print("Atendidos:", servidos)
print("Se fueron sin comprar:", se_fueron)
