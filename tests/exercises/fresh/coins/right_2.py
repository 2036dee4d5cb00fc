from random import random

def flip():
    return "cara" if random() < 0.5 else "sello"

n = int(input("Rounds: "))
coins = [flip() for i in range(n)]
hits = streak = best = 0
for coin in coins:
    guess = input("Your guess (cara or sello): ")
    if guess != coin:
        best = max(best, streak)
        streak = 0
    else:
        hits += 1
        streak += 1
best = max(best, streak)

print("Longest streak:", best)
print("Hit percentage:", hits * 100 / n)
if hits == n:
    print("Rank: ADIVINO")
elif hits >= n / 2:
    print("Rank: APRENDIZ")
else:
    print("Rank: NOVATO")
