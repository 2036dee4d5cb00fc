#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int aciertoA, aciertoB, i;
    int a = 0, b = 0;
    srand(time(NULL));
    printf("Porcentaje Leones: ");
    scanf("%d", &aciertoA);
    printf("Porcentaje Tigres: ");
    scanf("%d", &aciertoB);
    for (i = 1; i <= 5 || a == b; i++) {
        if (1 + rand() % 100 <= aciertoA) {
            a++;
            printf("Gol de Leones. ");
        } else printf("Falla Leones. ");
        if (1 + rand() % 100 <= aciertoB) {
            b++;
            printf("Gol de Tigres.\n");
        } else printf("Falla Tigres.\n");
    }
    printf("Numero de rondas = %d\n", i);
    printf("Goles Leones = %d\nGoles Tigres = %d\n", a, b);
    if (a > b) printf("Equipo ganador = Leones\n");
    else printf("Equipo ganador = Tigres\n");
    return 0;
}
