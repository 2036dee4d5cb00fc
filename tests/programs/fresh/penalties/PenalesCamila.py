#Camila Fuentes Rojas
#Control 2

import random

#Variables
totalGoles = 0
totalPerdidos = 0
golesDerecha = golesCentro = golesIzquierda = 0
zonaArquero = random.randint(1, 6)
intento = 0

#Proceso
while intento < 5:
    zonaJugador = int(input("Penal " + str(intento + 1) + " de 5. Indique zona [1-6]: "))
    if zonaJugador == zonaArquero:
        print("Pucha, lo atajó")
        totalPerdidos += 1
    else:
        print("¡Gooool!")
        totalGoles += 1
        if zonaJugador in [3, 4]:
            golesIzquierda += 1
        if zonaJugador in [2, 5]:
            golesCentro += 1
        if zonaJugador in [1, 6]:
            golesDerecha += 1
    intento += 1

#Salida
print("Total de goles: " + str(totalGoles))
print("Total de penales perdidos: " + str(totalPerdidos))
print("Goles en el lado izquierdo: " + str(golesIzquierda))
print("Goles en el centro: " + str(golesCentro))
print("Goles en el lado derecho: " + str(golesDerecha))

mayor = golesIzquierda
ladoMayor = "izquierdo"
if golesCentro > mayor:
    mayor = golesCentro
    ladoMayor = "central"
if golesDerecha > mayor:
    mayor = golesDerecha
    ladoMayor = "derecho"
print("Entraron más goles por el lado " + ladoMayor)

ladoCero = "ninguno"
if golesIzquierda == 0:
    ladoCero = "izquierdo"
if golesCentro == 0:
    ladoCero = "central"
if golesDerecha == 0:
    ladoCero = "derecho"
print("No entraron goles por el lado " + ladocero)
