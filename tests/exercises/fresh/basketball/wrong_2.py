import random

def tirar(triple, doble):
    global total_triples
    if random.random() > 0.7:
        total_triples += 1
        if random.random() < triple:
            return 3
    elif random.random() < doble:
        return 2
    return 0

total_triples = 0
usuario = input("Tu nombre: ")
cant = int(input("Hola " + usuario + ", ¿cuántas posesiones? "))
eq1 = 0
eq2 = 0
for p in range(cant):
    eq1 += tirar(0.4, 0.55)
    eq2 += tirar(0.35, 0.5)

print("Local:", eq1, "pts")
print("Visitante:", eq2, "pts")
print("Triples encestados:", total_triples)
if eq1 == eq2:
    print("El resultado es EMPATE")
elif eq1 > eq2:
    print("El resultado es LOCAL")
else:
    print("El resultado es VISITANTE")
