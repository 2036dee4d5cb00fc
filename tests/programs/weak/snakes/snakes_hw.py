import random

UP = [4, 9, 29, 34, 46]
DOWN = [8, 19, 38, 50, 60]
players = [{"name": "Player 1", "pos": 0, "turns": 0},
           {"name": "Player 2", "pos": 0, "turns": 0}]
if random.randint(1, 2) == 2:
    players.reverse()
print(players[0]["name"], "goes first")
winner = None
while winner is None:
    for p in players:
        roll = random.randint(1, 6)
        p["pos"] += roll
        p["turns"] += 1
        if p["pos"] in UP:
            p["pos"] += 3
        elif p["pos"] in DOWN:
            p["pos"] -= 3
        print(p["name"], "rolled", roll, "and is on square", p["pos"])
        if p["pos"] >= 64 and winner is None:
            winner = p["name"]
for p in players:
    print(p["name"], "played", p["turns"], "times")
print(winner, "wins!")
