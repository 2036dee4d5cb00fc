print("Registro de calificaciones (termina con -1)")
lista = []
while True:
    c = int(input("> "))
    if c == -1:
        break
    lista.append(c)

ok = 0
for c in lista:
    if c > 5:
        ok += 1

promedio = 0
maximo = 0
if lista:
    promedio = sum(lista) / len(lista)
    maximo = sorted(lista)[-1]
print(f"Calificaciones: {len(lista)}")
print(f"Promedio: {promedio:.2f}")
print(f"Máxima: {maximo}")
print(f"Aprobadas: {ok}")
