from random import randrange

n = int(input("Dame el número de posesiones: "))
marcador = {"local": 0, "visitante": 0}
acierto = {"local": (40, 55), "visitante": (35, 50)}
triples = 0

while n > 0:
    for equipo in marcador:
        if randrange(100) < 30:
            if randrange(100) < acierto[equipo][0]:
                marcador[equipo] += 3
                triples += 1
        elif randrange(100) < acierto[equipo][1]:
            marcador[equipo] += 2
    n -= 1

print("Puntuación del equipo local:", marcador["local"])
print("Puntuación del equipo visitante:", marcador["visitante"])
if marcador["local"] > marcador["visitante"]:
    print("=> LOCAL")
elif marcador["local"] < marcador["visitante"]:
    print("=> VISITANTE")
else:
    print("=> EMPATE")
