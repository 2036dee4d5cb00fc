from random import *
print("BIENVENIDO A LOS PENALTIS")
print("1=arriba derecha 2=arriba centro 3=arriba izquierda")
print("4=abajo izquierda 5=abajo centro 6=abajo derecha")
dentro = ""
a = input("Primer tiro: ")
if int(a) != randint(1,6):
    dentro = dentro + a
b = input("Segundo tiro: ")
if int(b) != randint(1,6):
    dentro = dentro + b
c = input("Tercer tiro: ")
if int(c) != randint(1,6):
    dentro = dentro + c
d = input("Cuarto tiro: ")
if int(d) != randint(1,6):
    dentro = dentro + d
e = input("Ultimo tiro: ")
if int(e) != randint(1,6):
    dentro = dentro + e
D = dentro.count("1") + dentro.count("6")
C = dentro.count("2") + dentro.count("5")
I = dentro.count("3") + dentro.count("4")
print("Has marcado " + str(len(dentro)) + " penaltis")
print("Te han parado " + str(5 - len(dentro)) + " penaltis")
print("Hubo " + str(D) + " goles a la derecha, " + str(C) + " al centro y " + str(I) + " a la izquierda")
orden = sorted([(D, "la derecha"), (C, "el centro"), (I, "la izquierda")])
print("Donde mas marcaste fue " + orden[2][1])
if orden[0][0] == 0:
    print("Donde no marcaste fue " + orden[0][1])
else:
    print("Marcaste por todos lados")
input("Pulsa enter para salir")
