import random


class Shootout:
    def __init__(self):
        self.goals = {"Right": 0, "Center": 0, "Left": 0}
        self.saves = 0

    def side(self, zone):
        if zone in (1, 6):
            return "Right"
        if zone in (2, 5):
            return "Center"
        return "Left"

    def kick(self):
        keeper = int(random.random() * 6) + 1
        zone = int(input("Where do you shoot? "))
        while zone < 1 or zone > 6:
            zone = int(input("Zones are 1-6. Where do you shoot? "))
        if keeper == zone:
            self.saves += 1
            print("\033[31mSAVED!\033[0m")
        else:
            self.goals[self.side(zone)] += 1
            print("\033[32mGOAL!\033[0m The keeper went to", keeper)
        print("Score so far: you %d - %d keeper" % (sum(self.goals.values()), self.saves))

    def report(self):
        print("===== STATS =====")
        print("Total goals ....", sum(self.goals.values()))
        print("Total misses ...", self.saves)
        for s, g in self.goals.items():
            print(s, "goals ....", g)
        best = max(self.goals.values())
        print("Most goals:", " and ".join(s for s in self.goals if self.goals[s] == best))
        print("No goals:", " and ".join(s for s in self.goals if self.goals[s] == 0) or "-")


while True:
    print("3 = top left     2 = top center     1 = top right")
    print("4 = bottom left  5 = bottom center  6 = bottom right")
    game = Shootout()
    for _ in range(5):
        game.kick()
    game.report()
    if input("Another round? (yes/no): ").strip().lower() not in ("y", "yes"):
        break
