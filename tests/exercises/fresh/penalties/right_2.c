#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int pl, pt, gl = 0, gt = 0, n = 0;
    srand(time(NULL));
    do {
        printf("Acierto de los Leones (50-90): ");
        scanf("%d", &pl);
    } while (pl < 50 || pl > 90);
    do {
        printf("Acierto de los Tigres (50-90): ");
        scanf("%d", &pt);
    } while (pt < 50 || pt > 90);

    do {
        if (rand() % 100 < pt) gt++;
        if (rand() % 100 < pl) gl++;
        n++;
    } while (!(n >= 5 && gl != gt));

    printf("\nEQUIPO\tGOLES\n");
    printf("Leones\t%d\nTigres\t%d\n", gl, gt);
    printf("Rondas: %d\n", n);
    printf("Gana: %s\n", gl > gt ? "LEONES" : "TIGRES");
    return 0;
}
