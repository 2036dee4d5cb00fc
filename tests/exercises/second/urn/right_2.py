import random


class Urn:
    def __init__(self, red, blue):
        self.balls = ["blue"] * blue + ["red"] * red
        random.shuffle(self.balls)

    def draw(self):
        return self.balls.pop()


blue = int(input("Blue balls in the urn: "))
red = int(input("Red balls in the urn: "))
draws = int(input("How many draws? "))
urn = Urn(red, blue)
places = []
for d in range(draws):
    if urn.draw() == "red":
        places.append(d + 1)
print("Red balls drawn:", len(places))
if places:
    print("The first red came on draw number", places[0])
else:
    print("A red ball never came out")
if len(places) > draws / 2:
    print("Most frequent colour: red")
elif len(places) < draws / 2:
    print("Most frequent colour: blue")
else:
    print("Most frequent colour: tie")
