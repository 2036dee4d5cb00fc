import random


class Snail:
    def __init__(self, number):
        self.number = number
        self.distance = 0

    def crawl(self):
        self.distance += random.randrange(4) + 1


name = input("What's your name? ")
snails = [Snail(k + 1) for k in range(int(input("How many snails? ")))]
track = int(input("Track length: "))
rounds = 0
while all(s.distance < track for s in snails):
    rounds += 1
    for s in snails:
        s.crawl()
    print(random.choice(["Go go go!", "So slow...", "What a race!", "The crowd is cheering!"]))
best = max(s.distance for s in snails)
leaders = [s.number for s in snails if s.distance == best]
print(f"{name}, the race lasted {rounds} rounds and the longest distance was {best} cm.")
if len(leaders) > 1:
    print("It's a tie, there is no winner.")
else:
    print(f"Snail #{leaders[0]} is the winner.")
