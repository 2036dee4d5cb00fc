def simulate(charge, cost):
    trips = 0
    used = 0
    while charge - cost >= 10:
        trips += 1
        used += cost
        charge -= cost
        cost += 2
        if trips in (3, 6, 9, 12):
            charge += 4
    return trips, charge, used / trips


initial = int(input("Initial charge: "))
first = int(input("First trip consumption: "))
t, left, avg = simulate(initial, first)
print(f"Average consumption: {avg:.1f}")
print(f"Trips completed: {t}")
print(f"Final charge: {left}")
print(f"Remaining: {left / initial:.2%}")
