#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char urna[30];
    int r, a, k, i, j, quedan, rojas = 0, primera = 0;
    srand(time(NULL));
    printf("Ingrese rojas y azules separadas por un espacio: ");
    scanf("%d %d", &r, &a);
    printf("Ingrese cuantas saca: ");
    scanf("%d", &k);
    quedan = r + a;
    for (i = 0; i < quedan; i++) {
        if (i < r) urna[i] = 'R';
        else urna[i] = 'A';
    }
    for (i = 1; i <= k; i++) {
        j = rand() % quedan;
        printf("%c ", urna[j]);
        if (urna[j] == 'R') {
            rojas++;
            if (rojas == 1) primera = i;
        }
        urna[j] = urna[quedan - 1];
        quedan--;
    }
    printf("\nExtraccion de la primera roja: %d\n", primera);
    printf("Total de rojas: %d\n", rojas);
    if (rojas > k - rojas) printf("Salieron mas rojas\n");
    else if (rojas < k - rojas) printf("Salieron mas azules\n");
    else printf("Salieron igual cantidad\n");
    return 0;
}
