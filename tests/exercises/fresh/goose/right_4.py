from random import choice

JUMPS = {6: 12, 15: 0}

def play():
    square = 0
    stats = {"bounces": 0, "skulls": 0, "rolls": 0}
    while square < 20:
        stats["rolls"] += 1
        square += choice([1, 2, 3, 4, 5, 6])
        if square > 20:
            stats["bounces"] += 1
            square -= 2 * (square - 20)
        if square == 15:
            stats["skulls"] += 1
        square = JUMPS.get(square, square)
    return stats

input("Press Enter to start...")
result = play()
for key in result:
    print("Number of " + key + ": " + str(result[key]))
