#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int premios[5] = {4, 9, 29, 34, 46};
int prendas[5] = {8, 19, 38, 50, 60};

void jugar(int n, int *pos, int *cant){
    int i, dado = rand() % 6 + 1;
    *pos += dado;
    (*cant)++;
    for(i = 1; i < 5; i++){
        if(*pos == premios[i]){ *pos += 3; break; }
        if(*pos == prendas[i]){ *pos -= 3; break; }
    }
    printf("Jugador %i: saca %i, queda en %i\n", n, dado, *pos);
}

int main(){
    int pos1 = 0, pos2 = 0, cant1 = 0, cant2 = 0, mano;
    srand(time(NULL));
    mano = rand() % 2 + 1;
    printf("Es mano el jugador %i\n", mano);
    while(pos1 < 64 && pos2 < 64){
        switch(mano){
            case 1: jugar(1, &pos1, &cant1); mano = 2; break;
            case 2: jugar(2, &pos2, &cant2); mano = 1; break;
        }
    }
    printf("Cantidad de jugadas del jugador 1: %i\n", cant1);
    printf("Cantidad de jugadas del jugador 2: %i\n", cant2);
    printf("Ganador: jugador %i\n", pos1 >= 64 ? 1 : 2);
    return 0;
}
