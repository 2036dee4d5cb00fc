"""Snakes and ladders with classes."""
from dataclasses import dataclass
from random import Random


@dataclass
class Player:
    name: str
    square: int = 1
    rolls: int = 0


class Game:
    GOAL = 64
    LADDERS = {4, 9, 29, 34, 46}
    SNAKES = {8, 19, 38, 50, 60}

    def __init__(self, names):
        self.rng = Random()
        self.players = [Player(n) for n in names]

    def take_turn(self, p):
        input(f"{p.name}, hit ENTER to roll ")
        value = self.rng.randrange(1, 7)
        p.rolls += 1
        p.square += value
        print(f"  You rolled a {value} and land on {p.square}.")
        if p.square in self.LADDERS:
            p.square += 3
            print(f"  A ladder! Climb to {p.square}.")
        elif p.square in self.SNAKES:
            p.square -= 3
            print(f"  Hisss... slide down to {p.square}.")

    def play(self):
        if self.rng.choice(["heads", "tails"]) == "heads":
            now, waiting = self.players
        else:
            waiting, now = self.players
        print(now.name, "won the toss and goes first")
        while True:
            self.take_turn(now)
            if now.square >= self.GOAL:
                return now
            now, waiting = waiting, now


if __name__ == "__main__":
    game = Game([input("First player's name: "), input("Second player's name: ")])
    champion = game.play()
    print(f"\nCongratulations {champion.name}, you are the champion!")
    for p in game.players:
        print(f"{p.name} rolled the die {p.rolls} times")
