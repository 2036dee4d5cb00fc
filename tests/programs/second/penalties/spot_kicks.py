from collections import Counter
from random import randrange

SIDE = {1: "right", 6: "right", 2: "middle", 5: "middle", 3: "left", 4: "left"}
SIDES = ["left", "middle", "right"]


def ask():
    while True:
        try:
            zone = int(input("Aim (1-6) > "))
        except ValueError:
            print("Numbers only please.")
            continue
        if zone in SIDE:
            return zone
        print("That is not on the goal.")


def main():
    scored = Counter()
    saved = 0
    for kick in range(5):
        dive = randrange(6) + 1
        zone = ask()
        if zone == dive:
            saved += 1
            print("Saved!")
        else:
            scored[SIDE[zone]] += 1
            print("Back of the net!")
    print(f"\nYou scored {sum(scored.values())}/5 ({saved} saved)")
    print(", ".join(f"{scored[s]} on the {s}" for s in SIDES))
    print("Favourite side:", max(SIDES, key=lambda s: scored[s]))
    print("Never scored on:", ", ".join(s for s in SIDES if scored[s] == 0) or "-")


if __name__ == "__main__":
    main()
