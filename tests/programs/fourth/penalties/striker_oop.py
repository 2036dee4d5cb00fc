import random


class Keeper:
    def dive(self):
        return random.sample(range(1, 7), 1)[0]


class Striker:
    def __init__(self, name):
        self.name = name
        self.left = self.middle = self.right = self.misses = 0

    def shoot(self, keeper):
        aim = 0
        while not 1 <= aim <= 6:
            aim = int(input(self.name + ", where do you aim? "))
        if aim == keeper.dive():
            self.misses += 1
            print("Oh no, the goalie stopped it")
            return
        print("Back of the net!")
        if aim in (3, 4):
            self.left += 1
        elif aim in (2, 5):
            self.middle += 1
        else:
            self.right += 1

    def __str__(self):
        ranking = sorted([(self.left, "left"), (self.middle, "middle"), (self.right, "right")])
        text = f"{self.left + self.middle + self.right} goals, {self.misses} missed\n"
        text += f"{self.right} on the right, {self.middle} in the middle, {self.left} on the left\n"
        text += f"Most of your goals went to the {ranking[2][1]}.\n"
        if ranking[0][0] == 0:
            text += f"You never scored on the {ranking[0][1]}."
        return text


me = Striker(input("What is your name? "))
print("Top row: 3 2 1, bottom row: 4 5 6")
k = Keeper()
for _ in range(5):
    me.shoot(k)
print(me)
