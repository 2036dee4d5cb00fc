import random


def wins(number, side):
    if number == 0:
        return False
    return (number % 2 == 0) == (side == "even")


def play():
    side = ""
    while side not in ("even", "odd"):
        side = input("Do you bet on even or odd? ").lower()
    stake = int(input("Stake per round: "))
    rounds = int(input("Number of rounds: "))
    numbers = random.choices(range(37), k=rounds)
    print("The wheel gave", numbers)
    won = len([x for x in numbers if wins(x, side)])
    net = won * stake - (rounds - won) * stake
    if net >= 0:
        print(f"You won {won} of {rounds} rounds, with a net profit of {net} pesos.")
    else:
        print(f"You won {won} of {rounds} rounds, with a net loss of {-net} pesos.")


play()
while input("Play again? (y/n) ") == "y":
    play()
