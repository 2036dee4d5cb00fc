from dataclasses import dataclass
from random import randint


@dataclass
class Kick:
    aim: int
    dive: int

    @property
    def goal(self):
        return self.aim != self.dive

    @property
    def side(self):
        return ("Right", "Center", "Left")[min(self.aim, 7 - self.aim) - 1]


class Match:
    def __init__(self):
        self.kicks = []

    def run(self):
        while len(self.kicks) < 5:
            dive = randint(1, 6)
            self.kicks.append(Kick(int(input("Zone> ")), dive))
            print("O" if self.kicks[-1].goal else "X")

    def report(self):
        table = {s: sum(k.goal and k.side == s for k in self.kicks) for s in ("Right", "Center", "Left")}
        print("goals =", sum(k.goal for k in self.kicks))
        print("misses =", sum(not k.goal for k in self.kicks))
        print("goals by side =", table)
        print("most goals =", max(table, key=table.get))
        print("no goals =", [s for s in table if table[s] == 0])


m = Match()
m.run()
m.report()
