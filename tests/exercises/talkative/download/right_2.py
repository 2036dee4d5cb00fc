a = int(input("¿Cuántos MB ocupa? "))
b = int(input("¿Cuántos MB por segundo? "))
total = a // b
if a % b != 0:
    total += 1
minutos = total // 60
print("Tiempo total en segundos:", total)
print("La descarga dura", minutos // 60, "horas,", minutos % 60, "minutos y", total % 60, "segundos")
