from random import randrange

print("*** EL CARACOL ***")
nombre = input("Como se llama tu caracol? ")
p = int(input("Cuantos metros tiene el pozo? "))
pos = 0
d = 1
total = 0
suelo = 0
while True:
    s = randrange(6) + 1
    pos = pos + s
    total = total + s
    print("Dia", d, ": sube", s, "y llega a", pos)
    if pos >= p:
        break
    r = randrange(3)
    pos = pos - r
    if pos <= 0:
        pos = 0
        suelo = suelo + 1
    print("   de noche resbala y queda en", pos)
    d = d + 1
print()
print(nombre, "salio del pozo en", d, "dias y subio", total, "metros en total.")
print("Durmio en el fondo", suelo, "veces.")
