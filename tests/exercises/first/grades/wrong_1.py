total = 0
alumnos = 0
aprobados = 0
alta = 0
nota = int(input("Introduce una nota: "))
while nota != -1:
    total = total + nota
    alumnos = alumnos + 1
    if nota >= 5:
        aprobados = aprobados + 1
    if nota > alta:
        alta = nota
    nota = int(input("Introduce una nota: "))
media = total / alumnos
print("Has introducido", alumnos, "notas")
print("Han aprobado", aprobados)
print("La media es", round(media, 2))
print("La nota más alta es", alta)
