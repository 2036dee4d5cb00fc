notas = []
n = int(input("Escribe la primera nota (-1 para acabar): "))
while n != -1:
    notas.append(n)
    n = int(input("Escribe otra nota: "))

if len(notas) == 0:
    prom = 0
    mejor = 0
else:
    prom = sum(notas) / len(notas)
    mejor = max(notas)
pasan = len([x for x in notas if x >= 5])

print("Aprobaron", pasan, "de", len(notas), "alumnos")
print("El promedio es", prom)
print("La mejor nota es", mejor)
