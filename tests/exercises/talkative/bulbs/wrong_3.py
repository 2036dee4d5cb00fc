import random
n = int(input("Bulbs to test: "))
p = int(input("Fault chance: "))
bad = sum(1 for i in range(n) if random.randint(1, 100) <= p)
print("Faulty bulbs:", bad)
print("The box was", "REJECTED" if bad * 10 > n else "ACCEPTED")
