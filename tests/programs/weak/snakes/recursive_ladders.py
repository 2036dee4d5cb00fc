import random

def fix(s):
    return s + 3 * (s in [4, 9, 29, 34, 46]) - 3 * (s in [8, 19, 38, 50, 60])

def go(who, me, other, n):
    me = fix(me + int(random.random() * 6) + 1)
    if me >= 64:
        return who, n
    return go(3 - who, other, me, n + 1)

first = 1 if random.random() < 0.5 else 2
champ, total = go(first, 0, 0, 1)
rolls = {first: (total + 1) // 2, 3 - first: total // 2}
print("Player   Rolls   Result")
for p in (1, 2):
    print("%-8d %-7d %s" % (p, rolls[p], "WINNER" if p == champ else "lost"))
