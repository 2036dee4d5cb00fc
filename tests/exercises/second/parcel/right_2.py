BASE = {"light": 4, "medium": 9, "heavy": 15}


def category(kg):
    if kg <= 5:
        return "light"
    if kg <= 12:
        return "medium"
    return "heavy"


kg = int(input("Weight in kg: "))
km = int(input("Distance in km: "))
urgent = input("Is it urgent? (y/n): ").lower().startswith("y")
cost = (BASE[category(kg)] + km * 0.02) * (1.5 if urgent else 1)
print(f"Your parcel is {category(kg)} and shipping costs €{cost:.2f}.")
