from random import choice

print("*** GRAN CARRERA AUSTRALIANA ***")
nombre = input("Como te llamas? ")
largo = int(input("Hola " + nombre + ", cuantos metros tiene la pista? "))
while largo < 15 or largo > 40:
    largo = int(input("Debe estar entre 15 y 40, otra vez: "))
c = 0
a = 0
t = 0
siestas = 0
while True:
    t = t + 1
    accion = choice(["salta", "salta", "salta", "duerme", "duerme", "resbala"])
    if accion == "salta":
        c = c + 7
    if accion == "duerme":
        siestas = siestas + 1
    if accion == "resbala":
        c = c - 2
        if c < 0:
            c = 0
    a = a + choice([2, 3, 4])
    print("Turno", t, "- el canguro", accion, "y queda en", c, "; el avestruz va en", a)
    if c >= largo or a >= largo:
        break
print()
print("La carrera duro", t, "turnos y el canguro descanso", siestas, "veces")
if c == a:
    print("Increible, fue un empate!")
elif c > a:
    print("Gano el canguro!")
else:
    print("Gano el avestruz!")
