import random

print("*** PENALES ***")
porL = int(input("Que porcentaje aciertan los Leones? "))
porT = int(input("Que porcentaje aciertan los Tigres? "))
golesL = 0
golesT = 0
cont = 0
for i in range(5):
    cont += 1
    if random.randrange(100) < porL:
        golesL += 1
    if random.randrange(100) < porT:
        golesT += 1
seguir = golesL == golesT
while seguir:
    cont += 1
    meteL = random.randrange(100) < porL
    meteT = random.randrange(100) < porT
    if meteL and meteT:
        golesL += 1
        golesT += 1
    elif meteL:
        golesL += 1
        seguir = False
    elif meteT:
        golesT += 1
        seguir = False
    else:
        seguir = False
print("Leones:", golesL, "goles")
print("Tigres:", golesT, "goles")
print("Hubo", cont, "rondas")
if golesL > golesT:
    print("Vencen los Leones")
else:
    print("Vencen los Tigres")
