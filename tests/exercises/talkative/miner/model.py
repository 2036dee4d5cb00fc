import random

dias = int(input("Días en la mina: "))
precio = int(input("Euros por gramo: "))
bolsa = sustos = extraido = 0
for d in range(dias):
    n = random.randint(1, 10)
    if n == 1:
        sustos += 1
        bolsa = max(0, bolsa - 5)
    else:
        bolsa += n
        extraido += n
euros = bolsa * precio
print(f"Nuestro minero llegó a arrancar {extraido} g a la montaña.")
print(f"La galería se le vino abajo {sustos} veces.")
print(f"Baja al pueblo con {bolsa} g y el joyero le paga {euros} euros.")
print(f"Es decir, la jornada le ha salido a {euros / dias:.2f} euros.")
