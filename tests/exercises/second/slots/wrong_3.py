import random


def spin():
    return [random.choice(["cherry", "lemon", "orange", "bell", "star", "seven"]) for k in range(3)]


again = "y"
while again == "y":
    spins = int(input("How many spins? "))
    coins = wins = jackpots = 0
    for i in range(1, spins):
        reels = spin()
        if len(set(reels)) < 3:
            wins += 1
            if reels.count("seven") == 3:
                jackpots += 1
                coins += 500
            elif len(set(reels)) == 1:
                coins += 20
            else:
                coins += 2
    print("You got", wins, "winning spins,", jackpots, "jackpots and", coins, "coins.")
    again = input("Play again? (y/n) ")
