import random
n = int(input("Number of bulbs: "))
p = int(input("Chance of being faulty: "))
faulty = 0
for i in range(n):
    if random.randint(1, 100) <= p:
        faulty += 1
print("Faulty bulbs:", faulty)
print("Percentage faulty:", round(100 * faulty / n, 1))
if faulty > n / 10:
    print("Verdict: REJECTED")
else:
    print("Verdict: ACCEPTED")
