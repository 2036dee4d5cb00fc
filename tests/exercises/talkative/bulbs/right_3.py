from random import randint
count = int(input("Enter the box size: "))
risk = int(input("Enter the fault chance: "))
draws = [randint(1, 100) for _ in range(count)]
broken = len([d for d in draws if d <= risk])
print("ACCEPTED" if 10 * broken <= count else "REJECTED")
print("Expected on average: %.2f" % (count * risk / 100))
print("Share of the box: %.1f %%" % (100 * broken / count))
print("Found", broken, "faulty")
