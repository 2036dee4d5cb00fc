# Snakes and Ladders - Lab 5
import random
from time import sleep

again = "y"
while again.lower() == "y":
    p1 = 1
    p2 = 1
    count1 = 0
    count2 = 0
    coin = random.randint(1, 2)
    print("Coin toss: player", coin, "starts")
    p1_turn = coin == 1
    done = False
    while not done:
        die = random.randrange(6) + 1
        if p1_turn:
            spot = p1 + die
        else:
            spot = p2 + die
        for prize in [4, 9, 29, 34, 46]:
            if spot == prize:
                spot = spot + 3
        for trap in [8, 19, 38, 50, 60]:
            if spot == trap:
                spot = spot - 3
        if p1_turn:
            p1 = spot
            count1 += 1
        else:
            p2 = spot
            count2 += 1
        print(f"Die = {die} | P1 is on {p1} | P2 is on {p2}")
        sleep(0.2)
        if spot >= 64:
            done = True
        p1_turn = not p1_turn
    if p1 >= 64:
        print(f"Player 1 beat Player 2! Player 1 played {count1} times, Player 2 played {count2} times.")
    else:
        print(f"Player 2 beat Player 1! Player 2 played {count2} times, Player 1 played {count1} times.")
    again = input("Play again? (y/n) ")
print("Thanks for playing")
