cantidad = 0
aprobados = 0
suma = 0
maxima = 0

while True:
    nota = int(input("Nota (-1 para terminar): "))
    if nota == -1:
        break
    cantidad += 1
    suma += nota
    if nota >= 5:
        aprobados += 1
    if nota > maxima:
        maxima = nota

media = suma / cantidad if cantidad > 0 else 0

print("Notas:", cantidad)
print("Aprobados:", aprobados)
print(f"Media: {media:.2f}")
print("Nota más alta:", maxima)
