#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    int n, i, bien = 0, mal = 0, seguidos = 0, maximo = 0, apuesta, moneda;
    char texto[20];
    srand(time(NULL));
    printf("Rondas a jugar: ");
    scanf("%d", &n);
    for (i = 1; i <= n; i++) {
        printf("Pronostico %d (cara o sello): ", i);
        scanf("%19s", texto);
        apuesta = strcmp(texto, "cara") == 0 ? 1 : 2;
        moneda = rand() % 2 + 1;
        printf("Cayo %s\n", moneda == 1 ? "cara" : "sello");
        if (apuesta == moneda) {
            bien++;
            seguidos++;
        } else {
            mal++;
            seguidos = 0;
        }
        if (seguidos > maximo) maximo = seguidos;
    }
    printf("Aciertos: %d de %d (%.2f%%)\n", bien, n, bien * 100.0 / n);
    printf("Racha maxima: %d\n", maximo);
    if (mal == 0) printf("Categoria: ADIVINO\n");
    else if (bien >= mal) printf("Categoria: APRENDIZ\n");
    else printf("Categoria: NOVATO\n");
    return 0;
}
