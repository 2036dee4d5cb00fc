from collections import Counter
import random

SIDE = {1: "right", 6: "right", 2: "middle", 5: "middle", 3: "left", 4: "left"}


def ask(n):
    while True:
        try:
            z = int(input(f"Penalty {n} of 5 - pick a zone (1-6): "))
        except ValueError:
            print("Numbers only, please.")
            continue
        if z in SIDE:
            return z
        print("That's not in the goal!")


def main():
    dives = [random.randrange(1, 7) for _ in range(5)]
    scored = []
    for n, dive in enumerate(dives, start=1):
        z = ask(n)
        print(f"The keeper dives to {dive}...", "SAVED" if z == dive else "it's in!")
        if z != dive:
            scored.append(SIDE[z])
    c = Counter(scored)
    sides = ["left", "middle", "right"]
    print(f"You scored {len(scored)} out of 5 and missed {5 - len(scored)}.")
    print(", ".join(f"{c[s]} on the {s}" for s in sides))
    if scored:
        print("Your favourite side:", " & ".join(s for s in sides if c[s] == max(c.values())))
    print("You never scored on:", " & ".join(s for s in sides if not c[s]) or "(you scored everywhere)")


if __name__ == "__main__":
    main()
