import random, time

zonas = {1:"arriba a la derecha", 2:"arriba al medio", 3:"arriba a la izquierda",
         4:"abajo a la izquierda", 5:"abajo al medio", 6:"abajo a la derecha"}
convertidos = 0
atajados = 0
der = 0
med = 0
izq = 0

for z in zonas:
    print(z, "=", zonas[z])

for penal in (1,2,3,4,5):
    yo = int(input("Elegí dónde patear: "))
    dibu = random.sample(list(zonas), 1)[0]
    print("Tomás carrera...")
    time.sleep(0.2)
    print("El Dibu se tira", zonas[dibu])
    if yo == dibu:
        print("mirá que te como!! atajado")
        atajados += 1
    else:
        print("gooool")
        convertidos += 1
        if yo in (1,6):
            der += 1

print("Terminó la tanda")
print("Convertiste", convertidos, "goles")
print("Erraste", atajados)
