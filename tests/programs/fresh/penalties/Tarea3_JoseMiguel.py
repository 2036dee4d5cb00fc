from random import *
nombre=input("Como te llamas? ")
print("Hola",nombre,"vas a tirar 5 penales contra el Memo Ochoa")
print("arriba: 3 2 1")
print("abajo:  4 5 6")
memo=[]
while len(memo)!=5:
    memo.append(randrange(6)+1)
s=""
for m in memo:
    t=input("Zona: ").strip()
    while t not in ["1","2","3","4","5","6"]:
        t=input("Esa no existe. Zona: ").strip()
    if t==str(m):
        s=s+"X"
        print("La paro Memo")
    else:
        s=s+" DCIICD"[int(t)]
        print("GOOOL")
d=s.count("D");c=s.count("C");i=s.count("I")
print(nombre,"metiste",d+c+i,"goles y fallaste",s.count("X"))
print("Fueron",d,"por la derecha,",c,"por el centro y",i,"por la izquierda")
orden=sorted([(d,"la derecha"),(c,"el centro"),(i,"la izquierda")])
if orden[2][0]>0:
    print("Por",orden[2][1],"entraron mas goles")
for x in orden:
    if x[0]==0:
        print("Por",x[1],"no entro ninguno")
