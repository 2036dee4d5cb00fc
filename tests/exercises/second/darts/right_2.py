import math
import random


def hit():
    return math.hypot(random.random() - 0.5, random.random() - 0.5) <= 0.5


name = input("Name: ")
darts = int(input("How many darts, " + name + "? "))
hits = 0
for d in range(darts):
    if hit():
        hits += 1
guess = 4 * hits / darts
error = math.fabs(guess - math.pi)
print(f"{hits:,} darts landed inside the circle ({hits / darts:.1%})")
print(f"Pi is about {guess:.3f} with an absolute error of {error:.3f}")
if error >= 0.1:
    print("That is a bad estimate")
else:
    print("That is a good estimate")
