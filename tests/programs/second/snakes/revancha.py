import random, time

premios = [4, 9, 29, 34, 46]
castigos = [8, 19, 38, 50, 60]
nombres = []
for i in range(2):
    nombres.append(input(f"¿Cómo se llama el jugador {i+1}? ").strip().title())

otra = "s"
while otra == "s":
    casillas = [1, 1]
    tiros = [0, 0]
    print("Lanzando la moneda", end="")
    for _ in range(3):
        print(".", end="", flush=True)
        time.sleep(0.2)
    quien = random.choice((1, 2)) - 1
    print(f" ¡comienza {nombres[quien]}!")
    ronda = 0
    while max(casillas) < 64:
        if sum(tiros) % 2 == 0:
            ronda += 1
            print(f"\n──── Ronda {ronda} ────")
        dado = random.randint(1, 6)
        tiros[quien] += 1
        antes = casillas[quien]
        casillas[quien] += dado
        if casillas[quien] in premios:
            casillas[quien] += 3
            print("🪜 ¡Escalera!")
        if casillas[quien] in castigos:
            casillas[quien] -= 3
            print("🐍 ¡Serpiente!")
        print(f"🎲 {dado}  {nombres[quien]}: {antes} → {casillas[quien]}")
        quien = (quien + 1) % 2
    g = casillas.index(max(casillas))
    print(f"\n🏆 {nombres[g]} ganó con {tiros[g]} tiros")
    print(f"{nombres[1-g]} perdió, hizo {tiros[1-g]} tiros")
    otra = input("¿Quieren la revancha? (s/n) ").lower()
