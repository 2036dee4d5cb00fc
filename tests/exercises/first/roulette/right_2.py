from random import random

money = int(input("Starting money: "))
bet = int(input("Bet: "))
best = money
wins = 0
left = 6
while left > 0 and money - bet >= 0:
    guess = input("Type par or impar: ")
    money = money - bet
    n = int(random() * 37)
    if n == 0:
        result = "zero"
    elif n % 2:
        result = "impar"
    else:
        result = "par"
    if guess == result:
        money = money + 2 * bet
        wins = wins + 1
    if money > best:
        best = money
    left = left - 1
print("Highest balance = %.2f" % best)
print("Final balance = %.2f" % money)
print("Rounds won = %d" % wins)
