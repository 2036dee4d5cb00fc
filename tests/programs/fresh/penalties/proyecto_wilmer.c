//Wilmer Jose Rondon
#include<stdio.h>
#include<stdlib.h>
#include<time.h>

int chute,portero,veces;
int goles,pelados;

void arqueria(){
	printf("\n  #############\n");
	printf("  # 3   2   1 #\n");
	printf("  # 4   5   6 #\n\n");
}

void estadisticas(){
	printf("\n===== ESTADISTICAS =====\n");
}

int main(){
	srand(time(NULL));
	do{
		arqueria();
		printf("Pa donde va el chute? ");
		scanf("%d",&chute);
		portero=rand()%6;
		portero++;
		if(portero==chute){
			printf("El portero adivino la zona %d, no es gol\n",portero);
			pelados++;
		}
		else{
			printf("GOOOOL, el portero se fue a la zona %d\n",portero);
			goles++;
		}
		veces++;
	}while(veces!=5);
	estadisticas();
	printf("Gracias por jugar\n");
	return 0;
}
