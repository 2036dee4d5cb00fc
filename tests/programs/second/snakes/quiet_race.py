"""Lab 5: snakes and ladders. Only the final report is printed."""
from random import *

special = {4: 7, 9: 12, 29: 32, 34: 37, 46: 49,
           8: 5, 19: 16, 38: 35, 50: 47, 60: 57}


def step(path):
    new = path[-1] + int(random() * 6) + 1
    path.append(special.get(new, new))


one = [0]
two = [0]
if random() < 0.5:
    order = [one, two]
else:
    order = [two, one]

while True:
    step(order[0])
    if order[0][-1] >= 64:
        break
    step(order[1])
    if order[1][-1] >= 64:
        break

print("Player one took %d turns." % (len(one) - 1))
print("Player two took %d turns." % (len(two) - 1))
if one[-1] >= 64:
    print("Player one beat player two.")
else:
    print("Player two beat player one.")
