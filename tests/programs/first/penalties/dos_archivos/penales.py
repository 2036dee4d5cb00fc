import random
import reporte

TIROS = 5
# el golero ya tiene decidido a donde se tira en cada penal
golero = [random.randint(1, 6) for k in range(TIROS)]
por_zona = [0] * 7
atajados = 0
for k in range(TIROS):
    zona = int(input("Zona: "))
    if golero[k] == zona:
        atajados += 1
    else:
        por_zona[zona] += 1
    print("Pateaste a", zona, "y el golero fue a", golero[k])
reporte.mostrar(por_zona, atajados)
input("Presione Enter para terminar")
