#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 64
void avanzar(int *p, int *n, int num) {
    int d = (int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1;
    *p += d;
    ++*n;
    if (*p == 4 || *p == 9 || *p == 29 || *p == 34 || *p == 46) *p += 3;
    else if (*p == 8 || *p == 19 || *p == 38 || *p == 50 || *p == 60) *p -= 3;
    printf("  J%d +%d = %02d", num, d, *p);
}
int main(void) {
    int pos[2] = {0}, n[2] = {0}, a, b, ronda = 0;
    srand(time(NULL));
    a = rand() % 2;
    b = 1 - a;
    printf("Abre J%d\n", a + 1);
    while (pos[0] < META && pos[1] < META) {
        printf("Ronda %2d:", ++ronda);
        avanzar(&pos[a], &n[a], a + 1);
        if (pos[a] < META) avanzar(&pos[b], &n[b], b + 1);
        putchar('\n');
    }
    printf("J1 y J2 han tirado %d y %d veces, respectivamente.\n", n[0], n[1]);
    printf("Enhorabuena J%d, has ganado.\n", pos[0] >= META ? 1 : 2);
    return 0;
}
