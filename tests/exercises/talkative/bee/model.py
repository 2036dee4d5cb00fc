import random

n = int(input("¿Cuántas flores visita la abeja? "))
encargo = int(input("¿Cuántos mg pide la reina? "))
carga = 0
secas = 0
mejor = 0
for i in range(n):
    mg = random.randint(0, 6)
    carga += mg
    if mg == 0:
        secas += 1
    mejor = max(mejor, mg)
print(f"La abeja vuelve a casa con {carga} mg.")
print(f"Se posó en balde {secas} veces, y la flor más generosa le dio {mejor} mg.")
print(f"Con esa carga saldrán unos {carga * 0.3:.1f} mg de miel.")
if carga >= encargo:
    print("El encargo queda cumplido.")
else:
    print("El encargo queda pendiente.")
