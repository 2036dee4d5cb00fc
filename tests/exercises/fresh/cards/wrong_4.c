#include <stdio.h>
#include <stdlib.h>
#include <time.h>

float valor(int carta)
{
    if (carta >= 8) return 0.5;
    return carta;
}

int main()
{
    int tope, carta, sacadas = 0;
    float puntos = 0;
    srand(time(NULL));
    printf("Introduce tu limite (4..7): ");
    scanf("%d", &tope);
    carta = rand() % 10 + 1;
    while (puntos < tope) {
        puntos = puntos + valor(carta);
        sacadas++;
    }
    printf("Con %d cartas tienes %.1f puntos: ", sacadas, puntos);
    if (puntos > 7.5) printf("pasado\n");
    else if (puntos < 7.5) printf("plantado\n");
    else printf("exacto\n");
    return 0;
}
