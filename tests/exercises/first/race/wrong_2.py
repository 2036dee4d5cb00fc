import random as rd

def dado():
    return rd.randint(1, 6)

def paso_avestruz():
    return rd.randrange(2, 4)

fin = int(input("¿De cuántos metros es la carrera? "))
ave = can = turno = reposo = 0
while ave < fin and can < fin:
    turno += 1
    ave += paso_avestruz()
    d = dado()
    if d in (3, 4, 5):
        can += 7
    elif d == 6:
        can = max(can - 2, 0)
    else:
        reposo += 1
    print(f"[{turno}] dado {d} -> avestruz {ave} m, canguro {can} m")
print("-" * 30)
print(f"Total de turnos : {turno}")
print(f"Descansos       : {reposo}")
print("Resultado       :", "Empate" if ave == can else "Avestruz" if ave > can else "Canguro")
