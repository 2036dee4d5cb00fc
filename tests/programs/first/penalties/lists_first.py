# Penalty kicks
import random

shots = []
dives = []
while len(shots) < 5:
    s = input("Pick a zone from 1 to 6 for kick #" + str(len(shots) + 1) + ": ")
    if s in ["1", "2", "3", "4", "5", "6"]:
        shots.append(int(s))
        dives.append(random.randrange(1, 7))
    else:
        print("Invalid, try again")

scored = [shots[i] for i in range(5) if shots[i] != dives[i]]
right = scored.count(1) + scored.count(6)
middle = scored.count(2) + scored.count(5)
left = scored.count(3) + scored.count(4)

print("Your shots:  ", shots)
print("Keeper dives:", dives)
print("You scored", len(scored), "goals and missed", 5 - len(scored))
print(left, "on the left,", middle, "in the middle,", right, "on the right")
sides = ["left", "middle", "right"]
totals = [left, middle, right]
print("Your best side was the", sides[totals.index(max(totals))])
if 0 in totals:
    print("You never scored in the", sides[totals.index(0)])
else:
    print("You scored on every side!")
