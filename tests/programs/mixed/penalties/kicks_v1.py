from random import randint
score = 0
print("PENALTY GAME")
for shot in range(5):
    keeper = randint(1, 6)
    me = int(input("Where do you shoot (1-6)? "))
    if me == keeper:
        print("Saved!")
    else:
        print("Goal!")
        score = score + 1
print("You scored", score, "goals")
print("You missed", 5 - score)
