#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct player {
    char letter;
    int square;
    int moves;
};

int isLadder(int s) { return s == 4 || s == 9 || s == 29 || s == 34 || s == 46; }
int isSnake(int s) { return s == 8 || s == 19 || s == 38 || s == 50 || s == 60; }

int main(void)
{
    struct player p[2] = {{'A', 0, 0}, {'B', 0, 0}};
    srand(time(NULL));
    int coin = 1 + rand() % 2;
    int i = coin - 1;
    printf("The coin shows %d so %c begins.\n", coin, p[i].letter);
    for (;;) {
        printf("Player %c: press Enter to throw...", p[i].letter);
        getchar();
        int die = (int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1;
        p[i].square += die;
        p[i].moves++;
        if (isLadder(p[i].square))
            p[i].square += 3;
        else if (isSnake(p[i].square))
            p[i].square -= 3;
        printf("threw %d, square %d of 64\n", die, p[i].square);
        if (p[i].square >= 64)
            break;
        i = (i + 1) % 2;
    }
    printf("Player %c reached the goal first and won.\n", p[i].letter);
    printf("Moves: A = %d, B = %d\n", p[0].moves, p[1].moves);
    return 0;
}
