#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int casts, kept = 0, released = 0;
    float minw, w, sum = 0;
    srand(time(NULL));
    printf("How many casts? ");
    scanf("%d", &casts);
    printf("Minimum legal weight? ");
    scanf("%f", &minw);
    while (casts > 0) {
        w = 3.0 - 2.8 * ((float)rand() / RAND_MAX);
        if (rand() % 100 >= 60) {
            if (w >= minw) {
                kept++;
                sum = sum + w;
            }
            else released++;
        }
        casts--;
    }
    if (kept == 0)
        printf("Average weight = 0.0\n");
    else
        printf("Average weight = %f\n", sum / kept);
    printf("Fish kept = %d\n", kept);
    printf("Fish released = %d\n", released);
    return 0;
}
