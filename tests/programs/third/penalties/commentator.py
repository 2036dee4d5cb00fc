import random, os, time

cheers = ["What a strike!", "Back of the net!", "The crowd goes wild!"]
stats = {"goal": 0, "miss": 0, "L": 0, "C": 0, "R": 0}
words = {"L": "left", "C": "centre", "R": "right"}

def game():
    for key in stats:
        stats[key] = 0
    left = 5
    while left > 0:
        print("You have", left, "shots left")
        shot = int(input("Where do you shoot? "))
        if shot < 1 or shot > 6:
            print("Try again")
            continue
        left -= 1
        goalie = int(random.uniform(0, 6)) + 1
        time.sleep(.2)
        if goalie == shot:
            print("Oh no, the goalie guessed it.")
            stats["miss"] += 1
        else:
            print("GOAL!", random.choice(cheers))
            stats["goal"] += 1
            stats[" RCLLCR"[shot]] += 1
    print("\nFULL TIME\nYou", stats["goal"], "-", stats["miss"], "Goalie")
    print("Successful shots:", stats["goal"])
    print("Failed shots:", stats["miss"])
    top = max(stats[k] for k in words)
    for k in words:
        note = ""
        if stats[k] == 0:
            note = "(no goals here)"
        elif stats[k] == top:
            note = "(most goals here)"
        print("Goals to the", words[k] + ":", stats[k], note)

os.system("cls")
while True:
    c = input("[P]lay, [H]elp or [Q]uit? ").lower()
    if c == "p":
        game()
    elif c == "h":
        print("top: 3 2 1\nbottom: 4 5 6")
    elif c == "q":
        break
