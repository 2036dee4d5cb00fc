def leer(numero):
    while True:
        try:
            valor = int(input(f"Nota del alumno {numero}: "))
            if -1 <= valor <= 10:
                return valor
        except ValueError:
            pass
        print("Nota no válida")


materia = input("Nombre de la asignatura: ")
print("Escriba -1 cuando no queden notas")
bien = mal = acumulador = tope = 0
calif = leer(1)
while calif >= 0:
    if calif < 5:
        mal += 1
        print("  suspenso")
    else:
        bien += 1
        print("  aprobado")
    acumulador += calif
    tope = max(tope, calif)
    calif = leer(bien + mal + 1)

print("=== Acta de", materia, "===")
print("Nota máxima .....", tope)
print("Nota media ......", round(acumulador / max(1, bien + mal), 3))
print("Presentados .....", bien + mal)
print("Aprobados .......", bien)
