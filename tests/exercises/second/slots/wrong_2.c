#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, i, r1, r2, r3, premiadas = 0, gordos = 0, monedas = 0;
    srand(time(NULL));
    printf("Ingrese las tiradas: ");
    scanf("%d", &n);
    for (i = 1; i <= n; i++) {
        r1 = rand() % 6 + 1;
        r2 = rand() % 6 + 1;
        r3 = rand() % 6 + 1;
        if (r1 == 6 && r2 == 6 && r3 == 6) {
            monedas += 500;
            gordos++;
            premiadas++;
        } else if (r1 == r2 && r2 == r3) {
            monedas += 20;
            premiadas++;
        } else if (r1 == r2 || r2 == r3) {
            monedas += 2;
            premiadas++;
        }
    }
    printf("Tiradas premiadas: %d\nGordos: %d\nMonedas: %d\n", premiadas, gordos, monedas);
    return 0;
}
