from collections import Counter
from random import choice

SIDE = {1: "right", 2: "center", 3: "left", 4: "left", 5: "center", 6: "right"}


def ask_zone(n):
    while True:
        try:
            zone = int(input(f"Kick {n}/5 - choose a zone (1-6): "))
        except ValueError:
            print("Numbers only please.")
            continue
        if zone in SIDE:
            return zone
        print("That is not a zone.")


def main():
    scored = Counter(right=0, center=0, left=0)
    for n in range(1, 6):
        dive = choice(list(SIDE))
        zone = ask_zone(n)
        if zone != dive:
            scored[SIDE[zone]] += 1
        print(f"Keeper dives to {dive}:", "SAVED" if zone == dive else "GOAL")
    total = sum(scored.values())
    print(f"\nYou scored {total} and missed {5 - total}.")
    for side, n in scored.items():
        print(f"  {side.capitalize():<8}{n}")
    print("Best side:", scored.most_common()[0][0])
    empty = [s for s in scored if scored[s] == 0]
    print("Side without goals:", ", ".join(empty) or "-")


if __name__ == "__main__":
    main()
