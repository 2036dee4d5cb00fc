from random import random, choice

nombre = input("Hola, como te llamas? ")
r = int(input("Cuantas rojas hay? "))
a = int(input("Cuantas azules hay? "))
n = int(input("Cuantas vas a sacar? "))
cr = 0
ca = 0
pos = 0
while cr + ca < n:
    if random() < (a - ca) / (r + a - cr - ca):
        ca += 1
        print("Azul.", choice(["Sigue asi!", "Animo!", "Vamos!"]))
    else:
        cr += 1
        print("Roja.", choice(["Sigue asi!", "Animo!", "Vamos!"]))
        if cr == 1:
            pos = cr + ca
if cr > ca:
    texto = "gana el rojo"
elif ca > cr:
    texto = "gana el azul"
else:
    texto = "hay empate"
print(f"{nombre}, sacaste {cr} rojas y {ca} azules, asi que {texto} (posicion de la primera roja: {pos})")
