#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int step(int p, int d) {
    p += d;
    if (p == 4 || p == 9 || p == 29 || p == 34 || p == 46) return p + 3;
    if (p == 8 || p == 19 || p == 38 || p == 50 || p == 60) return p - 3;
    return p;
}
int main() {
    int p1 = 0, p2 = 0, t1 = 0, t2 = 0, who, d;
    srand(time(NULL));
    who = rand() % 2 + 1;
    while (p1 < 64 || p2 < 64) {
        d = rand() % 6 + 1;
        if (who == 1) { p1 = step(p1, d); t1++; printf("Player 1 rolled %d, now at %d\n", d, p1); who = 2; }
        else { p2 = step(p2, d); t2++; printf("Player 2 rolled %d, now at %d\n", d, p2); who = 1; }
    }
    printf("Player 1 throws: %d\nPlayer 2 throws: %d\n", t1, t2);
    printf("The winner is player %d\n", p1 > p2 ? 1 : 2);
    return 0;
}
