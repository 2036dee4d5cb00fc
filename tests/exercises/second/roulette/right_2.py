import random

letra = input("Par o impar? (P/I): ").upper()[0]
plata = float(input("Cuanto apuestas? $"))
veces = int(input("Cuantas veces? "))
bien = 0
saldo = 0
for v in range(veces):
    if random.random() < 18 / 37:
        bien += 1
        saldo += plata
        print("Salio", "par" if letra == "P" else "impar", random.choice(["Genial!", "Que suerte!", "Eso!"]))
    else:
        saldo -= plata
        print("Fallaste.", random.choice(["Animo!", "La proxima sera!"]))
print("Aciertos:", bien if bien > 0 else "ninguno")
if saldo < 0:
    print(f"Perdiste ${abs(saldo):,.2f} en total")
elif saldo > 0:
    print(f"Ganaste ${saldo:,.2f} en total")
else:
    print("Quedaste a mano")
