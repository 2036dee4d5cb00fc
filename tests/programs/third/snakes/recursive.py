"""Snakes and ladders without loops (we just learned recursion)."""
from random import randint

ORDINAL = {1: "Player One", 2: "Player Two"}


def effect(sq):
    return 3 * (sq in (4, 9, 29, 34, 46)) - 3 * (sq in (8, 19, 38, 50, 60))


def race(me, mine, theirs, log):
    mine += randint(1, 6)
    mine += effect(mine)
    log = log + [me]
    if mine >= 64:
        return log
    return race(3 - me, theirs, mine, log)


def main():
    log = race(randint(1, 2), 0, 0, [])
    print(f"{ORDINAL[log[0]]} went first.")
    print(f"Player One had {log.count(1)} goes, Player Two had {log.count(2)} goes.")
    print(f"Victory goes to {ORDINAL[log[-1]]}.")


main()
