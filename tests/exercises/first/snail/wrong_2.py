import random as rd

def dia():
    return rd.randrange(1, 6)

def noche():
    return rd.randrange(0, 3)

print("Simulador del caracol")
print("---------------------")
meta = int(input("Metros del pozo: "))
nivel = jornadas = acumulado = abajo = 0
while nivel < meta:
    paso = dia()
    jornadas += 1
    nivel += paso
    acumulado += paso
    if nivel < meta:
        nivel -= noche()
        if nivel <= 0:
            nivel = 0
            abajo += 1
    print("Fin de la jornada {}: altura {}".format(jornadas, nivel))
print("Días: {} | Metros subidos: {} | Noches en el fondo: {}".format(jornadas, acumulado, abajo))
