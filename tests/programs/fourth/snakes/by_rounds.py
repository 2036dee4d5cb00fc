from random import *

def move(who, where):
    r = randint(1, 6)
    new = where + r
    for good in [4, 9, 29, 34, 46]:
        if where + r == good:
            new = good + 3
    for bad in [8, 19, 38, 50, 60]:
        if where + r == bad:
            new = bad - 3
    print("   " + who + " throws " + str(r) + ": " + str(where) + " -> " + str(new))
    return new

again = "y"
while again.lower().startswith("y"):
    if randint(1, 2) == 1:
        first, second = "Player 1", "Player 2"
    else:
        first, second = "Player 2", "Player 1"
    print(first, "starts")
    a = b = 0
    firstGoes = secondGoes = 0
    winner = ""
    while winner == "":
        print("Round", firstGoes + 1)
        a = move(first, a)
        firstGoes += 1
        if a >= 64:
            winner = first
            continue
        b = move(second, b)
        secondGoes += 1
        if b >= 64:
            winner = second
    print(winner, "wins!!!")
    print(first, "had", firstGoes, "goes and", second, "had", secondGoes, "goes")
    again = input("Play again? (y/n) ")
