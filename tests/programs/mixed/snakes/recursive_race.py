import random

def move(square):
    square += int(random.random() * 6) + 1
    if square in {4, 9, 29, 34, 46}:
        return square + 3
    if square in {8, 19, 38, 50, 60}:
        return square - 3
    return square

def play(me, other):
    me = (me[0], move(me[1]), me[2] + 1)
    if me[1] > 64:
        return me, other
    return play(other, me)

A = ("A", 1, 0)
B = ("B", 1, 0)
if random.randrange(1, 3) == 1:
    w, l = play(A, B)
else:
    w, l = play(B, A)
print("Player %s beat player %s" % (w[0], l[0]))
print("Player %s rolled %d times" % (w[0], w[2]))
print("Player %s rolled %d times" % (l[0], l[2]))
