import random as rd

def lanzar():
    return rd.randrange(1, 6)

p = 0
c_lanz = 0
c_reb = 0
c_pozo = 0
c6 = 0
input("Presione Enter para empezar...")
while p != 25:
    v = lanzar()
    c_lanz = c_lanz + 1
    if v != 6:
        c6 = 0
    else:
        c6 = c6 + 1
    if c6 == 3:
        p = 0
        c6 = 0
    else:
        p = p + v
        if p > 25:
            p = 50 - p
            c_reb = c_reb + 1
        elif p == 18:
            p = 9
            c_pozo = c_pozo + 1
        elif p == 7:
            p = 14
    print("dado =", v, " posicion =", p)
print("-" * 30)
print("lanzamientos =", c_lanz)
print("caidas al pozo =", c_pozo)
print("rebotes =", c_reb)
