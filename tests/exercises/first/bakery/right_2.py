from random import uniform, randint

def leer(mensaje, menor, mayor):
    while True:
        try:
            x = float(input(mensaje))
            if menor <= x <= mayor:
                return x
            print("Fuera de rango")
        except ValueError:
            print("Eso no es un número")

n = int(leer("Minutos: ", 20, 60))
p = leer("Valor de p: ", 0.3, 0.8)
gente = llegaron = perdidos = acum = 0
m = 0
while m < n:
    moneda = randint(0, 1)
    if uniform(0, 100) <= p * 100:
        llegaron += 1
        gente += 1
    if gente > 4:
        gente = 4
        perdidos += 1
    if moneda == 0 and gente != 0:
        gente -= 1
    acum += gente
    m += 1
print(f"En {n} minutos se atendió a {llegaron - perdidos - gente} clientes y se perdieron {perdidos}.")
print(f"La fila tuvo en promedio {acum / n:.3f} personas.")
