import random

size = int(input("Bulbs in the box: "))
chance = int(input("Chance of a dud (%): "))
duds = run = best = 0
for _ in range(size):
    if random.randint(1, 100) <= chance:
        duds += 1
        run = 0
    else:
        run += 1
        best = max(best, run)
print("--- Inspection sheet ---")
print("Working bulbs:", size - duds)
print("Duds:", duds)
print(f"Failure rate: {100 * duds / size:.1f}%")
print("Longest run without a dud:", best)
print("Decision:", "REJECTED" if duds * 10 > size else "ACCEPTED")
