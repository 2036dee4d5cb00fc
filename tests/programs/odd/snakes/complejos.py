import random
# parte real: jugador 1, parte imaginaria: jugador 2
def dado():
    n = 0
    while n in (0, 7):
        n = random.getrandbits(3)
    return n

z = 0j
n = 0j
u = 1j ** random.getrandbits(1)
while z.real < 64 and z.imag < 64:
    z += u * dado()
    n += u
    c = int((z / u).real)
    if c in {4, 9, 29, 34, 46}:
        z += 3 * u
    elif c in {8, 19, 38, 50, 60}:
        z -= 3 * u
    u = 1 + 1j - u
print("Los jugadores 1 y 2 jugaron %d y %d veces, respectivamente." % (n.real, n.imag))
print("Venció el", "primer" if z.real >= 64 else "segundo", "jugador.")
