#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    const char *name[3] = {"right", "center", "left"};
    int side[3] = {0}, miss = 0, k, z, best = 0;
    srand(time(NULL));
    for (k = 0; k < 5; k++) {
        printf("Kick %d, enter zone: ", k + 1);
        scanf("%d", &z);
        if (z == rand() % 6 + 1) { miss++; printf("Miss\n"); }
        else { side[(z - 1) % 3]++; printf("Goal\n"); }
    }
    printf("Goals: %d\nMisses: %d\n", 5 - miss, miss);
    for (k = 0; k < 3; k++) { printf("Goals on the %s: %d\n", name[k], side[k]); if (side[k] > side[best]) best = k; }
    printf("Most goals: %s\n", name[best]);
    for (k = 0; k < 3; k++) if (side[k] == 0) printf("No goals: %s\n", name[k]);
    return 0;
}
