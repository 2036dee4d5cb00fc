from random import randint
d = int(input("¿Cuántos días trabaja? "))
p = int(input("¿A cuánto está el gramo? "))
g = malos = buenos = 0
for _ in range(d):
    s = randint(1, 10)
    if s != 1:
        g += s
        buenos += 1
    else:
        g -= min(g, 5)
        malos += 1
print(f"Venta: {g * p} euros")
print(f"Oro en la bolsa: {g} gramos")
print(f"Días con suerte: {buenos}")
print(f"Número de derrumbes: {malos}")
