#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int d, p, g = 0, c = 0;
    srand(time(NULL));
    printf("Dias de trabajo: ");
    scanf("%d", &d);
    printf("Precio del gramo: ");
    scanf("%d", &p);
    for (int i = 0; i < d; i++) {
        int x = rand() % 10 + 1;
        if (x == 1) { c++; g -= 5; }
        else g += x;
    }
    printf("Gramos: %d\nDerrumbes: %d\nDinero: %d\n", g, c, g * p);
    return 0;
}
