#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int premio[5]={4,9,29,34,46};
int castigo[5]={8,19,38,50,60};
int pos[3],cont[3];
int buscar(int v[],int x){
	int i;
	for(i=0;i<5;i++)
		if(v[i]==x) return 1;
	return 0;
}
int main(){
	int j,d,op,fin;
	srand(time(NULL));
	do{
		pos[1]=pos[2]=cont[1]=cont[2]=0;
		fin=0;
		j=1+(int)(2.0*rand()/(RAND_MAX+1.0));
		while(!fin){
			d=1+(int)(6.0*rand()/(RAND_MAX+1.0));
			pos[j]=pos[j]+d;
			cont[j]++;
			if(buscar(premio,pos[j])) pos[j]=pos[j]+3;
			else if(buscar(castigo,pos[j])) pos[j]=pos[j]-3;
			printf("jugador:%d dado:%d casilla:%d\n",j,d,pos[j]);
			if(pos[j]>64) fin=j;
			j=(j==1)?2:1;
		}
		printf("El ganador es el jugador #%d\n",fin);
		printf("Numero de jugadas del #1: %d\n",cont[1]);
		printf("Numero de jugadas del #2: %d\n",cont[2]);
		printf("Jugar de nuevo? 1=si 0=no: ");
		op=0;
		scanf("%d",&op);
	}while(op==1);
	return 0;
}
