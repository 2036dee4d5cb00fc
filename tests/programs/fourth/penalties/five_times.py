from random import randint
L = ""
print("PENALTY GAME")
print("1=top right 2=top centre 3=top left 4=bottom left 5=bottom centre 6=bottom right")
s1 = input("First shot: ")
if s1 != str(randint(1, 6)):
    L = L + s1
s2 = input("Second shot: ")
if s2 != str(randint(1, 6)):
    L = L + s2
s3 = input("Third shot: ")
if s3 != str(randint(1, 6)):
    L = L + s3
s4 = input("Fourth shot: ")
if s4 != str(randint(1, 6)):
    L = L + s4
s5 = input("Last shot: ")
if s5 != str(randint(1, 6)):
    L = L + s5
r = L.count("1") + L.count("6")
c = L.count("2") + L.count("5")
l = L.count("3") + L.count("4")
print("Goals scored: " + str(len(L)) + " out of 5")
print("Shots missed: " + str(5 - len(L)))
print("Right side goals: " + str(r))
print("Centre goals: " + str(c))
print("Left side goals: " + str(l))
if r == max(r, c, l): print("The right has the most goals")
if c == max(r, c, l): print("The centre has the most goals")
if l == max(r, c, l): print("The left has the most goals")
if r == 0: print("The right has no goals")
if c == 0: print("The centre has no goals")
if l == 0: print("The left has no goals")
input("Press enter to exit")
