import random

GREEN = "\033[92m"
RED = "\033[91m"
END = "\033[0m"


class Player:
    def __init__(self, name):
        self.name = name
        self.square = 0
        self.plays = 0

    def play(self):
        roll = random.choice([1, 2, 3, 4, 5, 6])
        self.plays += 1
        old = self.square
        self.square += roll
        print("{} rolls a {}: {} -> {}".format(self.name, roll, old, self.square))
        if self.square in (4, 9, 29, 34, 46):
            self.square += 3
            print(GREEN + "Ladder! Up to " + str(self.square) + END)
        elif self.square in (8, 19, 38, 50, 60):
            self.square -= 3
            print(RED + "Snake! Down to " + str(self.square) + END)


def main():
    a = Player("Player A")
    b = Player("Player B")
    if random.choice(["heads", "tails"]) == "heads":
        current, other = a, b
    else:
        current, other = b, a
    print(current.name, "wins the toss and goes first")
    current.play()
    while current.square < 64:
        current, other = other, current
        current.play()
    print("-" * 30)
    print("WINNER:", current.name)
    for p in (a, b):
        print(p.name, "took", p.plays, "turns")


if __name__ == "__main__":
    main()
