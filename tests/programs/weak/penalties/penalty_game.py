import random

print("Welcome to the penalty game!")
print("3 2 1\n4 5 6")
goals = 0
misses = 0
left = 0
middle = 0
right = 0
kick = 0
while kick < 5:
    kick += 1
    aim = int(input("Pick a zone: "))
    keeper = random.randint(1, 6)
    if aim == keeper:
        print("Saved!")
        misses =+ 1
    else:
        print("Goal!")
        goals += 1
        if aim == 1 or aim == 6:
            right += 1
        elif aim == 2 or aim == 5:
            middle += 1
        else:
            left += 1
print("Goals:", goals)
print("Misses:", misses)
print("Right:", right)
print("Center:", middle)
print("Left:", left)
best = max(left, middle, right)
if best == left:
    print("Most goals went to the left")
elif best == middle:
    print("Most goals went to the center")
else:
    print("Most goals went to the right")
