/* Practica 4: escaleras y serpientes */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 64

int aleatorio(int min, int max){
	return min + rand() % (max - min + 1);
}

void tirar(char nombre[], int *casilla, int *veces){
	int premios[5] = {4,9,29,34,46};
	int castigos[5] = {8,19,38,50,60};
	int i, d = aleatorio(1,6);
	*casilla = *casilla + d;
	(*veces)++;
	printf("%s obtuvo %d y cae en %d\n", nombre, d, *casilla);
	for(i=0;i<5;i++){
		if(*casilla == premios[i]){
			*casilla += 3;
			printf("   Premio! sube hasta %d\n", *casilla);
		}
		if(*casilla == castigos[i]){
			*casilla -= 3;
			printf("   Castigo! baja hasta %d\n", *casilla);
		}
	}
}

int main(){
	char n1[30], n2[30];
	int c1=1, c2=1, v1=0, v2=0, turno;
	srand((unsigned)time(0));
	system("cls");
	printf("Jugador 1, escribe tu nombre: ");
	scanf("%29s", n1);
	printf("Jugador 2, escribe tu nombre: ");
	scanf("%29s", n2);
	turno = aleatorio(1,2);
	while(c1 <= META && c2 <= META){
		if(turno % 2 == 1) tirar(n1, &c1, &v1);
		else tirar(n2, &c2, &v2);
		turno++;
	}
	printf("Veces que tiro %s: %d\n", n1, v1);
	printf("Veces que tiro %s: %d\n", n2, v2);
	if(c1 > META) printf("%s es el campeon\n", n1);
	else printf("%s es el campeon\n", n2);
	system("pause");
	return 0;
}
