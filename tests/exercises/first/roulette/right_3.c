#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    int dinero, ap, tope, g = 0, i, num, resto;
    char palabra[20];
    srand(time(NULL));
    printf("Dinero inicial: ");
    scanf("%d", &dinero);
    printf("Apuesta por ronda: ");
    scanf("%d", &ap);
    tope = dinero;
    for (i = 0; i < 6 && dinero >= ap; i++) {
        printf("par o impar: ");
        scanf("%19s", palabra);
        if (strcmp(palabra, "par") == 0) resto = 0;
        else resto = 1;
        num = rand() % 37;
        printf("La bola cae en %d\n", num);
        if (num > 0 && num % 2 == resto) {
            dinero += ap;
            g++;
        } else
            dinero -= ap;
        if (dinero > tope) tope = dinero;
    }
    printf("\nTermina con %d euros\nGano %d rondas\nSu maximo fue %d euros\n", dinero, g, tope);
    return 0;
}
