# The model of the frog in the well, for --inputs 10..30
import random

profundidad = int(input("Profundidad del pozo, en metros: "))
altura = 0
dias = 0
caidas = 0
while altura < profundidad:
    dias += 1
    altura += random.randint(1, 6)
    if altura < profundidad and random.random() < 0.25:
        caidas += 1
        altura = max(0, altura - 4)
    print(f"Día {dias}: la rana está a {altura} m")

print("Días:", dias)
print("Caídas:", caidas)
print(f"Metros por día: {profundidad / dias:.2f}")
