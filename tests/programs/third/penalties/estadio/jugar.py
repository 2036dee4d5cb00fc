import time
import random
import arco

nombre = input("¿Cómo te llamas? ")
while True:
    lados = [0, 0, 0]
    errados = 0
    n = 1
    while n <= 5:
        arco.mostrar()
        z = input(f"{nombre}, elige zona para el penal #{n}: ").strip()
        if z not in ["1", "2", "3", "4", "5", "6"]:
            print("Zona inválida")
            continue
        portero = random.choice("123456")
        time.sleep(0.3)
        arco.mostrar(z, portero)
        if z == portero:
            print("\033[31m¡TAPADO!\033[0m")
            errados += 1
        else:
            print("\033[32m¡GOLAZO! ⚽\033[0m")
            lados[arco.columna(z)] += 1
        n += 1
    print("=" * 30)
    print("Convertidos:", sum(lados))
    print("Errados:", errados)
    for k in range(3):
        print("  Sector", arco.LADOS[k], "→", lados[k])
    print("Sector más efectivo:", arco.LADOS[lados.index(max(lados))])
    if 0 in lados:
        print("Sector en blanco:", arco.LADOS[lados.index(0)])
    if input("¿Revancha? (S/N): ").upper() != "S":
        break
