import random
n = int(input("How many bulbs are there? "))
p = int(input("What is the chance of a fault? "))
bad = 0
for i in range(n):
    if random.randint(1, 100) < p:
        bad += 1
print(f"There were {bad} faulty bulbs ({100 * bad / n:.1f}%).")
print("Verdict:", "REJECTED" if bad * 10 > n else "ACCEPTED")
