import random

again = "y"
while again == "y":
    lions = float(input("Leones scoring percentage: "))
    tigers = float(input("Tigres scoring percentage: "))
    shots1 = []
    shots2 = []
    while True:
        shots1.append(0 if random.uniform(0, 100) > lions else 1)
        shots2.append(0 if random.uniform(0, 100) > tigers else 1)
        if len(shots1) >= 5 and sum(shots1) != sum(shots2):
            break
    print(f"Rounds played: {len(shots1)}")
    print(f"Tigres goals: {sum(shots2)}")
    print(f"Leones goals: {sum(shots1)}")
    print("The winner is", "Leones" if sum(shots1) > sum(shots2) else "Tigres")
    again = input("Play again? (y/n) ").lower()
