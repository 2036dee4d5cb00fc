import random, sys

def roll():
    faces = [1, 2, 3, 4, 5, 6]
    random.shuffle(faces)
    return faces[0]

def play(me, left, played):
    # left = how many squares each player still needs
    d = roll()
    played[me] += 1
    left[me] -= d
    if 64 - left[me] in (4, 9, 29, 34, 46):
        left[me] -= 3
    elif 64 - left[me] in (8, 19, 38, 50, 60):
        left[me] += 3
    print("Player %d got %d, %d squares to go" % (me, d, max(left[me], 0)))
    if left[me] <= 0:
        print("Times played - player 1: %d, player 2: %d" % (played[1], played[2]))
        print("And the winer is... player %d" % me)
        sys.exit()
    play(2 if me == 1 else 1, left, played)

play(1 if random.random() < 0.5 else 2, {1: 64, 2: 64}, {1: 0, 2: 0})
