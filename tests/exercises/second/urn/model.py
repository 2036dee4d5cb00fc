import random

rojas = int(input("¿Cuántas bolas rojas metemos en la urna? "))
azules = int(input("¿Y cuántas azules? "))
print(f"La urna tiene {rojas + azules} bolas: {rojas} rojas y {azules} azules.")
k = int(input("¿Cuántas sacamos? "))

salen_rojas = 0
primera = 0
for i in range(1, k + 1):
    input("Pulsa Enter para meter la mano...")
    if random.randint(1, rojas + azules) <= rojas:
        color = "roja"
        rojas -= 1
        salen_rojas += 1
        if primera == 0:
            primera = i
    else:
        color = "azul"
        azules -= 1
    print(f"La bola {i} es {color}. Dentro quedan {rojas + azules}.")

print()
if salen_rojas == 0:
    print(f"En {k} extracciones no salió ninguna roja.")
elif salen_rojas == 1:
    print(f"Salió 1 sola bola roja, y fue en la extracción {primera}.")
else:
    print(f"Salieron {salen_rojas} bolas rojas, la primera de ellas en la extracción {primera}.")
if 2 * salen_rojas > k:
    print("Esta vez domina el rojo.")
elif 2 * salen_rojas < k:
    print("El azul se lleva la mayoría.")
else:
    print("Mitad y mitad: es un empate.")
