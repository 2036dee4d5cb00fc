import random


def kangaroo_move():
    r = random.random()
    if r < 0.5:
        return 7
    elif r < 0.5 + 1 / 3:
        return 0
    return -2


def race(length):
    pos = [0, 0]
    moves = []
    while max(pos) < length:
        m = kangaroo_move()
        moves.append(m)
        pos[0] = max(pos[0] + m, 0)
        pos[1] += random.randrange(2, 5)
    return pos, moves


pos, moves = race(int(input("Track length: ")))
if pos[0] > pos[1]:
    w = "kangaroo"
elif pos[0] < pos[1]:
    w = "ostrich"
else:
    w = "tie"
print(f"Rests: {moves.count(0)} | Turns: {len(moves)} | Winner: {w}")
