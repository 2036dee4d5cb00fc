import random


def play():
    square = rolls = bounces = falls = sixes = 0
    path = [0]
    while square < 25:
        die = random.randrange(6) + 1
        rolls += 1
        sixes = sixes + 1 if die == 6 else 0
        if sixes == 3:
            square, sixes = 0, 0
        else:
            square += die
            if square > 25:
                bounces += 1
                square -= 2 * (square - 25)
            if square == 18:
                falls += 1
            square = {7: 14, 18: 9}.get(square, square)
        path.append(square)
    print("Path:", path)
    print("Dice rolls ......", rolls)
    print("Bounces .........", bounces)
    print("Falls in well ...", falls)


again = "y"
while again == "y":
    play()
    again = input("Play again? (y/n) ").strip().lower()
print("Bye!")
