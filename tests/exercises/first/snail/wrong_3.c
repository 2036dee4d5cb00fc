#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int p, altura = 0, dias = 0, metros = 0, noches = 0, n;
    srand(time(NULL));
    do {
        printf("Profundidad (entre 5 y 20): ");
        scanf("%d", &p);
    } while (p < 5 || p > 20);

    for (;;) {
        dias = dias + 1;
        n = 1 + rand() % 6;
        altura = altura + n;
        metros = metros + n;
        if (altura > p)
            break;
        altura = altura - rand() % 3;
        if (altura <= 0) {
            altura = 0;
            noches = noches + 1;
        }
    }
    printf("Salio el dia %d\n", dias);
    printf("Metros subidos en total: %d\n", metros);
    printf("Noches que acabo en el fondo: %d\n", noches);
    return 0;
}
