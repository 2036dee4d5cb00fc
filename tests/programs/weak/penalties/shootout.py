from random import randrange
from collections import Counter

side = {1: "right", 6: "right", 2: "center", 5: "center", 3: "left", 4: "left"}
shots = [int(input("Zone for shot %d (1-6): " % (i + 1))) for i in range(5)]
dives = [randrange(6) + 1 for s in shots]
tally = Counter({"right": 0, "center": 0, "left": 0})
tally.update(side[s] for s, d in zip(shots, dives) if s != d)
print("Your shots:  ", shots)
print("Keeper dives:", dives)
print("Scored:", sum(tally.values()), "| Missed:", 5 - sum(tally.values()))
print("Goals by side:", dict(tally))
print("Best side:", tally.most_common(1)[0][0])
print("Sides without a goal:", [k for k in tally if tally[k] == 0])
