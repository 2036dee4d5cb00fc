import random

def roll():
    return random.randint(1, 6)

def special(square):
    return square

def report(squares):
    pass

def main():
    squares = [0, 0]
    who = 0
    while max(squares) < 64:
        r = roll()
        squares[who] = special(squares[who] + r)
        print("Player", who + 1, "rolled", r, "and is on", squares[who])
        who = 1 - who
    report(squares)

main()
