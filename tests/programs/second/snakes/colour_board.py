import os
import time
from random import choice

RED, BLUE, GREEN, END = "\033[91m", "\033[94m", "\033[92m", "\033[0m"
LADDERS = {4, 9, 29, 34, 46}
SNAKES = {8, 19, 38, 50, 60}
FACES = [1, 2, 3, 4, 5, 6]


class Player:
    def __init__(self, name, colour, token):
        self.name = name
        self.colour = colour
        self.token = token
        self.square = 1
        self.rolls = 0

    def __str__(self):
        return self.colour + self.name + END

    def play(self):
        roll = choice(FACES)
        self.rolls += 1
        self.square += roll
        print(f"{self} rolled a {roll}")
        if self.square in LADDERS:
            self.square += 3
            print(GREEN + "A ladder! Up you go." + END)
        elif self.square in SNAKES:
            self.square -= 3
            print("Hisss... a snake!")


def draw(players):
    for row in range(7, -1, -1):
        numbers = list(range(row * 8 + 1, row * 8 + 9))
        if row % 2:
            numbers.reverse()
        line = ""
        for n in numbers:
            here = "".join(p.token for p in players if min(p.square, 64) == n)
            line += f"|{here or n:>3} "
        print(line + "|")


def main():
    first = Player(input("Name of the red player: "), RED, "@")
    second = Player(input("Name of the blue player: "), BLUE, "#")
    now = choice([first, second])
    print(f"{now} wins the toss and goes first!")
    while True:
        input(f"{now}, hit ENTER to roll ")
        os.system("cls" if os.name == "nt" else "clear")
        now.play()
        draw([first, second])
        time.sleep(0.3)
        if now.square >= 64:
            break
        now = second if now is first else first
    print(f"*** {now} is the champion! ***")
    for p in (first, second):
        print(f"{p} needed {p.rolls} rolls")


if __name__ == "__main__":
    main()
