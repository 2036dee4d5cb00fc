#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dado() {
    return rand() % 6 + 1;
}

int main() {
    int ficha = 0, n = 0, r = 0, p = 0, seis = 0, x;
    srand(time(NULL));
    do {
        x = dado();
        n++;
        if (x == 6) seis++; else seis = 0;
        if (seis > 2) {
            ficha = 0;
            seis = 0;
        } else if (ficha + x > 25) {
            ficha = 25 - (ficha + x - 25);
            r++;
        } else {
            ficha += x;
        }
        switch (ficha) {
            case 7: ficha = 14; break;
            case 18: ficha = 9; p++; break;
        }
    } while (ficha < 25);
    printf("TIRADAS\tREBOTES\tPOZO\n");
    printf("%d\t%d\t%d\n", n, r, p);
    return 0;
}
