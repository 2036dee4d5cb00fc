import json
import random
from collections import deque

class Finished(Exception):
    pass

class Pawn:
    def __init__(self, name):
        self.name = name
        self.road = deque(range(65))
        self.throws = 0

    def go(self, n):
        self.throws += 1
        self.walk(n)
        if self.road[0] in (4, 9, 29, 34, 46):
            self.walk(3)
        elif self.road[0] in (8, 19, 38, 50, 60):
            self.road.rotate(3)

    def walk(self, n):
        for _ in range(n):
            self.road.rotate(-1)
            if self.road[0] == 64:
                raise Finished(self.name)

table = deque([Pawn("North"), Pawn("South")])
table.rotate(random.randint(1, 10))
try:
    while True:
        table[0].go(random.choices(range(1, 7), weights=[1] * 6)[0])
        table.rotate()
except Finished as who:
    print(json.dumps({"throws": {p.name: p.throws for p in table}, "first_home": str(who)}, indent=2, sort_keys=True))
