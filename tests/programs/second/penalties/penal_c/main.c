#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "penal.h"

int main()
{
    int g[3] = {0, 0, 0}, atajados = 0, quedan = 5, zona;
    srand(time(NULL));
    while (quedan > 0) {
        printf("Te quedan %d tiros\n", quedan);
        printf("1. Arriba derecha\n2. Arriba centro\n3. Arriba izquierda\n");
        printf("4. Abajo izquierda\n5. Abajo centro\n6. Abajo derecha\n> ");
        scanf("%d", &zona);
        if (aleatorio(6) == zona) atajados++;
        else g[columna(zona)]++;
        quedan--;
    }
    informe(g, atajados);
    return 0;
}
