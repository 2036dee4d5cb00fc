import random as rd

season = input("Season (seca/humeda): ")
water = float(input("Starting volume: "))
chance = {"seca": 1, "humeda": 2}[season]
sky = ["rain"] * chance + ["dry"] * (5 - chance)
days = [rd.choice(sky) for _ in range(15)]
short = 0
for day in days:
    if day == "rain":
        water = min(70.0, water + 12 - 8 * rd.random())
    if water < 2.5:
        short = short + 1
    water = max(0.0, water - 2.5)
print("Rainy days:", days.count("rain"))
print("Shortage days:", short)
print("Water left:", water)
