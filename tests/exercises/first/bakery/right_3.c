#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int T, i, q = 0, served = 0, lost = 0;
    float p, u, total = 0;
    srand(time(NULL));
    printf("Minutes: ");
    scanf("%d", &T);
    printf("Arrival probability: ");
    scanf("%f", &p);
    for (i = 1; i <= T; i++) {
        u = (float)rand() / RAND_MAX;
        if (u <= p && q == 4) lost++;
        else if (u <= p) q++;
        if (q >= 1) {
            if (rand() % 2 == 1) {
                served++;
                q--;
            }
        }
        total = total + q;
    }
    printf("Lost\tServed\tAverage queue\n");
    printf("%d\t%d\t%f\n", lost, served, total / T);
    return 0;
}
