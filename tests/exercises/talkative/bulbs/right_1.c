#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int n, p, bad = 0;
    srand(time(NULL));
    printf("How many bulbs? ");
    scanf("%d", &n);
    printf("Percent chance? ");
    scanf("%d", &p);
    for (int i = 0; i < n; i++)
        if (rand() % 100 + 1 <= p) bad++;
    printf("%d bulbs were faulty, which is %.1f%% of the box.\n", bad, 100.0 * bad / n);
    printf("The box is %s.\n", bad * 10 > n ? "REJECTED" : "ACCEPTED");
    return 0;
}
