from random import choices

def roll():
    return sum(choices(range(1, 7), k=2))

def play():
    rolls = [roll()]
    if rolls[0] in [2, 3, 12]:
        return False, rolls
    if rolls[0] in [7, 11]:
        return True, rolls
    while True:
        rolls.append(roll())
        if rolls[-1] == 7:
            return False, rolls
        if rolls[-1] == rolls[0]:
            return True, rolls

won, rolls = play()
print(f"First roll: {rolls[0]}")
print(f"Number of rolls: {len(rolls)}")
print("YOU WIN" if won else "YOU LOSE")
