import random
dias = int(input("Días de trabajo: "))
precio = int(input("Precio del gramo: "))
oro = 0
derrumbes = 0
for i in range(dias):
    n = random.randint(1, 10)
    if n == 1:
        derrumbes += 1
        oro -= 5
        if oro < 0:
            oro = 0
    else:
        oro += n
print("Gramos al final:", oro)
print("Derrumbes:", derrumbes)
print("Dinero obtenido:", oro * precio, "€")
