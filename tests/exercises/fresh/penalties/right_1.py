from random import randint

def patear(equipo, porc):
    if randint(1, 100) <= porc:
        print("  Patean los", equipo, "... GOOOL")
        return 1
    print("  Patean los", equipo, "... afuera")
    return 0

a = int(input("Efectividad Leones (%): "))
b = int(input("Efectividad Tigres (%): "))
ga = 0
gb = 0
for r in range(1, 6):
    print("Ronda", r)
    ga = ga + patear("Leones", a)
    gb = gb + patear("Tigres", b)
if ga == gb:
    print("Empate! Vamos a muerte subita")
while ga == gb:
    r = r + 1
    print("Ronda", r)
    ga = ga + patear("Leones", a)
    gb = gb + patear("Tigres", b)
print()
print("Despues de", r, "rondas el marcador es Leones", ga, "- Tigres", gb)
if ga > gb:
    print("Los Leones son campeones!")
else:
    print("Los Tigres son campeones!")
