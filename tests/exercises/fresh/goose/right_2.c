#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dado(void) { return 1 + rand() % 6; }

int main(void)
{
    int faltan = 20, t = 0, r = 0, c = 0;
    srand(time(NULL));
    do {
        faltan -= dado();
        t++;
        if (faltan < 0) {
            faltan = -faltan;
            r++;
        }
        switch (faltan) {
        case 14: faltan = 8; break;
        case 5: faltan = 20; c++; break;
        }
    } while (faltan > 0);
    printf("Calaveras: %d, rebotes: %d, tiradas: %d\n", c, r, t);
    return 0;
}
