from random import randrange

name = input("What's your name? ")
stop_at = int(input("Stop limit (4 to 7): "))
deck = [1, 2, 3, 4, 5, 6, 7, 0.5, 0.5, 0.5] * 4
score = 0.0
count = 0
while True:
    score += deck[randrange(len(deck))]
    count += 1
    if score >= stop_at:
        break
outcome = "plantado"
if score == 7.5:
    outcome = "exacto"
if score > 7.5:
    outcome = "pasado"
print("Game over,", name)
print("Outcome ->", outcome)
print("Score ->", score)
print("Cards drawn ->", count)
