#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char palabra[16];
    int veces, j, tiro;
    int puntos = 0, cadena = 0, mejor = 1;
    float pct;

    srand(time(NULL));
    printf("Cuantas rondas desea? ");
    scanf("%d", &veces);
    for (j = 0; j < veces; j++) {
        printf("Diga cara o sello: ");
        scanf("%15s", palabra);
        tiro = rand() % 2;
        if ((tiro == 0 && palabra[0] == 's') || (tiro == 1 && palabra[0] == 'c')) {
            puntos++;
            cadena++;
            if (cadena > mejor)
                mejor = cadena;
        } else {
            cadena = 0;
        }
    }
    pct = 100.0f * puntos / veces;
    printf("Mejor racha: %d\n", mejor);
    printf("Aciertos: %.1f%%\n", pct);
    printf("Nivel: %s\n", puntos == veces ? "ADIVINO" : pct >= 50 ? "APRENDIZ" : "NOVATO");
    return 0;
}
