import random

players = [{"name": "Player 1", "pos": 0, "rolls": 0}, {"name": "Player 2", "pos": 0, "rolls": 0}]
now = random.randint(1, 2) - 1
print(players[now]["name"], "goes first")
winner = None
while winner is None:
    p = players[now]
    roll = random.randint(1, 6)
    p["rolls"] =+ 1
    p["pos"] += roll
    if p["pos"] in [4, 9, 29, 34, 46]:
        p["pos"] += 3
    elif p["pos"] in [8, 19, 38, 50, 60]:
        p["pos"] -= 3
    print(p["name"], "rolls", roll, "and is on square", p["pos"])
    if p["pos"] >= 64:
        winner = p
    now = 1 - now
print("Winner:", winner["name"])
for p in players:
    print(p["name"], "played", p["rolls"], "times")
