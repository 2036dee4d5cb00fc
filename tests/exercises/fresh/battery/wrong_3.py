print("Programa del dron")
energia_inicial = int(input("¿Con cuánta carga empieza? "))
viaje = int(input("¿Cuánto consume el primer viaje? "))
energia = energia_inicial
contador = 0
consumido = 0
puede = True
while puede:
    if energia - viaje > 10:
        energia -= viaje
        consumido += viaje
        contador += 1
        viaje += 2
        if contador % 3 == 0:
            energia += 4
    else:
        puede = False
if contador > 0:
    media = consumido / contador
else:
    media = 0
print("Viajes hechos:", contador)
print("Carga final:", energia)
print("Consumo promedio:", round(media, 2))
print("Porcentaje final:", round(100 * energia / energia_inicial, 2), "%")
