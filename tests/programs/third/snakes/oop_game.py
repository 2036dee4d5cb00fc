import random
import time


class Die:
    def __init__(self, sides=6):
        self.faces = list(range(1, sides + 1))

    def roll(self):
        return random.choice(self.faces)


class Player:
    def __init__(self, name):
        self.name = name
        self.square = 1
        self.rolls = 0

    def __str__(self):
        return f"{self.name} (square {self.square})"


class Game:
    LADDERS = {4, 9, 29, 34, 46}
    SNAKES = {8, 19, 38, 50, 60}

    def __init__(self, a, b):
        self.players = [Player(a), Player(b)]
        self.die = Die()

    def take_turn(self, p):
        input(f"{p}, hit ENTER to roll ")
        n = self.die.roll()
        p.rolls += 1
        p.square += n
        print(f"  It's a {n}!")
        if p.square in self.LADDERS:
            print("  A ladder, up you go")
            p.square += 3
        elif p.square in self.SNAKES:
            print("  Ssss... a snake")
            p.square -= 3
        time.sleep(0.3)

    def play(self):
        now, waiting = random.sample(self.players, 2)
        print(now.name, "wins the toss.")
        while True:
            self.take_turn(now)
            if now.square >= 64:
                break
            now, waiting = waiting, now
        print(f"\n{now.name} beats {waiting.name}!")
        for p in self.players:
            print(f"{p.name} needed {p.rolls} rolls")


if __name__ == "__main__":
    Game(input("First player's name: "), input("Second player's name: ")).play()
