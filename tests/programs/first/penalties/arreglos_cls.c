#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define PENALES 5

void dibujo(void)
{
    puts(" _________________");
    puts("|  3  |  2  |  1  |");
    puts("|_____|_____|_____|");
    puts("|  4  |  5  |  6  |");
}

int main(void)
{
    const char *nombre[3] = {"DERECHA", "CENTRO", "IZQUIERDA"};
    int lado[7] = {0, 0, 1, 2, 2, 1, 0};
    int g[3] = {0, 0, 0};
    int n, z, arq, may = 0, atajadas = 0;
    srand(time(NULL));
    system("color 0A");
    for (n = 0; n < PENALES; n++) {
        system("cls");
        dibujo();
        arq = 1 + rand() % 6;
        printf("Seleccione su disparo >> ");
        scanf("%i", &z);
        printf("Usted: %i   Arquero: %i   ", z, arq);
        if (z != arq) {
            g[lado[z]]++;
            puts("GOL");
        } else {
            atajadas++;
            puts("ATAJADA");
        }
    }
    printf("\nGOLES..........%i\n", PENALES - atajadas);
    printf("ATAJADAS.......%i\n", atajadas);
    for (n = 0; n < 3; n++) {
        printf("%-10s.....%i\n", nombre[n], g[n]);
        if (g[n] > g[may]) may = n;
    }
    printf("LADO MAS EFECTIVO: %s\n", nombre[may]);
    for (n = 0; n < 3; n++)
        if (g[n] == 0) printf("LADO SIN ANOTACIONES: %s\n", nombre[n]);
    return 0;
}
