import random


class Keeper:
    def dive(self):
        zones = list(range(1, 7))
        random.shuffle(zones)
        return zones[0]


class Match:
    def __init__(self):
        self.keeper = Keeper()
        self.net = [0] * 7
        self.misses = 0

    def kick(self, zone):
        if self.keeper.dive() == zone:
            self.misses += 1
            return "The keeper got it. No goal."
        self.net[zone] += 1
        return "Goal!"

    def report(self):
        r = self.net[1] + self.net[6]
        c = self.net[2] + self.net[5]
        l = self.net[3] + self.net[4]
        print("+-------+--------+------+--------+-------+")
        print("| Goals | Misses | Left | Center | Right |")
        print(f"| {r+c+l:5} | {self.misses:6} | {l:4} | {c:6} | {r:5} |")
        print("+-------+--------+------+--------+-------+")
        ranking = sorted([(l, "left"), (c, "center"), (r, "right")])
        print(f"The {ranking[-1][1]} was your best side.")
        if ranking[0][0] == 0:
            print(f"You didn't score on the {ranking[0][1]}.")
        else:
            print("You scored on every side.")


print("PENALTY SHOOTOUT")
print("top row is 3 2 1, bottom row is 4 5 6")
input("Press Enter to start...")
m = Match()
for word in ["first", "second", "third", "fourth", "last"]:
    print(m.kick(int(input(f"Where does your {word} shot go? "))))
m.report()
