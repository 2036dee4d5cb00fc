#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int n, e, t = 0, v = 0;
    srand(time(NULL));
    printf("Numero de flores: ");
    scanf("%d", &n);
    printf("Encargo en mg: ");
    scanf("%d", &e);
    for (int i = 0; i < n; i++) {
        int x = rand() % 7;
        if (x == 0) v++;
        else t += x;
    }
    printf("Encargo %s\n", t >= e ? "cumplido" : "pendiente");
    printf("Recogido = %d mg\nVacias = %d\n", t, v);
    return 0;
}
