import random as r
print("JUEGO DE PENALES")
G=[0,0,0,0,0,0,0]
F=0
for x in range(1,5):
  print("Tiro numero",x,"escoja zona")
  a=eval(input())
  b=r.randint(1,6)
  if(a==b):
    F=F+1
    print("fallo, portero en",b)
  if(a!=b):
    G[a]=G[a]+1
    print("gol, portero en",b)
D=G[1]+G[6]
C=G[2]+G[5]
I=G[3]+G[4]
print("goles =",D+C+I)
print("fallados =",F)
print("goles derecha =",D)
print("goles centro =",C)
print("goles izquierda =",I)
print("lado con mas goles =",max(D,C,I))
if(D==0):
  print("lado sin goles = derecha")
elif(C==0):
  print("lado sin goles = centro")
elif(I==0):
  print("lado sin goles = izquierda")
