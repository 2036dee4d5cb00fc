import random

class Match:
    grid = [[3, 2, 1], [4, 5, 6]]

    def __init__(self):
        self.sides = {"Left": 0, "Center": 0, "Right": 0}
        self.saved = 0

    def kick(self):
        z = int(input("Pick a zone 1-6: "))
        k = self.grid[random.randint(0, 1)][random.randint(0, 2)]
        print("Keeper dives to", k)
        if z == k:
            self.saved += 1
            return
        for row in self.grid:
            if z in row:
                self.sides[list(self.sides)[row.index(z)]] += 1

    def report(self):
        print("Scored:", sum(self.sides.values()))
        print("Missed:", self.saved)
        for s, n in self.sides.items():
            extra = ""
            if n == 0:
                extra = "(no goals here)"
            elif n == max(self.sides.values()):
                extra = "(most goals)"
            print(s + ":", n, extra)

m = Match()
for _ in range(5):
    m.kick()
m.report()
