import random

# we did recursion this week so i used it


def shoot(n):
    if n > 5:
        return []
    aim = input(f"Kick #{n} - pick your spot (1-6): ")
    if len(aim) != 1 or aim not in "123456":
        print("not a spot, go again")
        return shoot(n)
    dive = int(random.random() * 6) + 1
    if dive == int(aim):
        print("Keeper guessed it. No goal.")
        return shoot(n + 1)
    print(f"Keeper dives to {dive}... it's in!")
    return [int(aim)] + shoot(n + 1)


again = "y"
while again == "y":
    print("3 2 1\n4 5 6")
    net = shoot(1)
    sides = {"right": 0, "middle": 0, "left": 0}
    for z in net:
        sides[["right", "middle", "left"][min(z, 7 - z) - 1]] += 1
    print("=== FULL TIME ===")
    print(len(net), "scored /", 5 - len(net), "missed")
    for k in sides:
        tag = ""
        if sides[k] == 0:
            tag = "  <-- no goals here"
        elif sides[k] == max(sides.values()):
            tag = "  <-- most goals"
        print(f"{k}: {sides[k]}{tag}")
    again = input("Play again? (y/n) ").lower()
