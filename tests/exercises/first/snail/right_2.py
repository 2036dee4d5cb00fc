import random


def ask_depth():
    depth = int(input("Well depth (5-20): "))
    while depth < 5 or depth > 20:
        print("Invalid depth, try again")
        depth = int(input("Well depth (5-20): "))
    return depth


def simulate(depth):
    climbs = []
    nights = []
    left = depth
    while left > 0:
        up = random.choice([1, 2, 3, 4, 5, 6])
        climbs.append(up)
        left -= up
        if left > 0:
            left = min(depth, left + random.choice([0, 1, 2]))
            nights.append(left)
    return len(climbs), sum(climbs), nights.count(depth)


days, meters, bottom = simulate(ask_depth())
print(f"Total climbed: {meters} m")
print(f"Nights at the bottom: {bottom}")
print(f"The snail needed {days} day(s) to get out")
