#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int rondas, num, d1, d2, d3, i;
    int fichas = 30, mayor = 30, perdidas = 0;
    srand(time(NULL));
    printf("Rondas a jugar: ");
    scanf("%d", &rondas);
    for (i = 0; i < rondas; i++) {
        printf("Tu numero: ");
        scanf("%d", &num);
        d1 = rand() % 6 + 1;
        d2 = rand() % 6 + 1;
        d3 = rand() % 6 + 1;
        printf("Salieron %d %d %d\n", d1, d2, d3);
        switch ((d1 == num) + (d2 == num) + (d3 == num)) {
        case 0: fichas -= 2; perdidas++; break;
        case 1: fichas += 2; break;
        case 2: fichas += 4; break;
        case 3: fichas += 12; break;
        }
        if (fichas > mayor) mayor = fichas;
    }
    printf("Fichas al final: %d\n", fichas);
    printf("Mayor cantidad alcanzada: %d\n", mayor);
    printf("Rondas ganadas: %.2f%%\n", (rondas - perdidas) * 100.0 / rondas);
    return 0;
}
