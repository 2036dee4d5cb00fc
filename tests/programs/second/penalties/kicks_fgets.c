#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define KICKS 5

enum { LEFT, CENTER, RIGHT };
const char *NAME[] = {"LEFT", "CENTER", "RIGHT"};
const int SIDE[] = {RIGHT, CENTER, LEFT, LEFT, CENTER, RIGHT};

int main(void)
{
    char line[32];
    int tally[3] = {0}, goals = 0, best = 0;
    srand(time(NULL));
    for (int k = 1; k <= KICKS; k++) {
        int keeper = rand() % 6;
        printf("[3][2][1]\n[4][5][6]\nShoot: ");
        fgets(line, sizeof line, stdin);
        int shot = atoi(line) - 1;
        if (shot < 0 || shot > 5) { puts("Try again"); k--; continue; }
        if (shot != keeper) {
            goals++;
            tally[SIDE[shot]]++;
        }
        puts(shot == keeper ? "\033[31mMISS\033[0m" : "\033[32mGOAL\033[0m");
    }
    printf("Out of %d kicks you made %d and missed %d.\n", KICKS, goals, KICKS - goals);
    for (int s = 0; s < 3; s++) {
        printf("%-7s %d ", NAME[s], tally[s]);
        for (int j = 0; j < tally[s]; j++) putchar('*');
        putchar('\n');
        if (tally[s] > tally[best]) best = s;
    }
    printf("Most goals: %s\n", NAME[best]);
    for (int s = 0; s < 3; s++)
        if (tally[s] == 0) printf("No goals: %s\n", NAME[s]);
    return 0;
}
