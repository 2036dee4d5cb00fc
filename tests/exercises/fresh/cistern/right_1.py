import random

est = input("¿Estación seca o humeda? ").strip().lower()
while est not in ("seca", "humeda", "húmeda"):
    est = input("No te entendí. Escribe seca o humeda: ").strip().lower()
agua = float(input("¿Cuánta agua hay al principio? "))
while agua < 10 or agua > 50:
    agua = float(input("Debe estar entre 10 y 50: "))

lluviosos = 0
sin_agua = 0
for d in range(1, 16):
    n = random.randint(1, 10)
    if (est == "seca" and n <= 2) or (est != "seca" and n <= 4):
        cae = random.uniform(4, 12)
        agua += cae
        lluviosos += 1
        if agua > 70:
            agua = 70
        clima = f"llueve (+{cae:.1f})"
    else:
        clima = "sol"
    agua -= 2.5
    if agua < 0:
        agua = 0
        sin_agua += 1
    print(f"Día {d}: {clima}, nivel {agua:.1f}")

print("-" * 30)
print(f"Quedan {agua:.3f} metros cúbicos")
print(f"Llovió {lluviosos} días y faltó agua {sin_agua} días")
