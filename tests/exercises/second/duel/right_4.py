from random import randint, choice

print("DICE DUEL")
n = int(input("How many dice does each player roll? "))
input("Press Enter to roll")
score = {}
for player in ("Ana", "Beto"):
    rolls = [randint(1, 6) for i in range(n)]
    print(player, "rolls", rolls, choice(["Nice!", "Not bad!", "Wow!"]))
    score[player] = sum(rolls) - rolls.count(1)
if score["Ana"] == score["Beto"]:
    ending = "it is a draw"
else:
    ending = max(score, key=score.get) + " wins"
print(f"Beto scored {score['Beto']} and Ana scored {score['Ana']}, so {ending}.")
