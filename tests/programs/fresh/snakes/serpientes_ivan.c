#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
int c[2],tiros,x,volado,dado;
c[0]=0;c[1]=0;tiros=0;
srand(time(NULL));
volado=rand()%1+1;
printf("El volado lo gano el jugador %d\n",volado);
x=volado-1;
while(1)
{
dado=rand()%6+1;
tiros++;
c[x]=c[x]+dado;
if(c[x]==4||c[x]==9||c[x]==29||c[x]==34||c[x]==46)
c[x]=c[x]+3;
if(c[x]==8||c[x]==19||c[x]==38||c[x]==50||c[x]==60)
c[x]=c[x]-3;
printf("jugador %d dado %d casilla %d\n",x+1,dado,c[x]);
if(c[x]>=64)
break;
x=(x+1)%2;
}
printf("\nEl jugador 1 tiro %d veces",tiros);
printf("\nEl jugador 2 tiro %d veces",tiros);
printf("\nEl ganador es el jugador %d\n",x+1);
return 0;
}
