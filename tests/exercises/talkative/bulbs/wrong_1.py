import random
n = int(input("Bulbs: "))
p = int(input("Chance: "))
bad = good = 0
for i in range(n):
    if random.randint(1, 100) <= p:
        bad += 1
    else:
        good += 1
print("Number faulty:", bad)
print(f"Percent faulty: {100 * bad / good:.1f}")
print("REJECTED" if bad * 10 > n else "ACCEPTED")
