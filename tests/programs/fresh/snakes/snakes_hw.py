"""Homework 4, Priya N."""
import itertools
from random import randint

board = [0] * 75
for s in 4, 9, 29, 34, 46:
    board[s] = 3
for s in 8, 19, 38, 50, 60:
    board[s] = -3

first = randint(1, 2)
second = 3 - first
where = {1: 0, 2: 0}
print("Player", first, "wins the toss")

for total, who in enumerate(itertools.cycle([first, second]), start=1):
    roll = randint(1, 6)
    where[who] += roll
    where[who] += board[where[who]]
    print(f"#{total}: player {who} rolls {roll}, now on {where[who]}")
    if where[who] >= 64:
        break

# whoever starts gets the odd numbered rolls
rolls = {first: (total + 1) // 2, second: total // 2}
print("Game over!")
print("Player", who, "beat player", 3 - who)
print("Player 1 took", rolls[1], "turns and player 2 took", rolls[2], "turns")
