#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define GOAL 64

typedef struct { char name[40]; int square, moves; } Player;

static const int ladders[5] = {4, 9, 29, 34, 46};
static const int snakes[5] = {8, 19, 38, 50, 60};

int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }

void step(Player *p)
{
    int d = between(1, 6);
    p->square += d;
    p->moves++;
    for (int i = 0; i < 5; i++)
        if (p->square == ladders[i]) { p->square += 3; puts("Ladder!"); }
    for (int k = 0; k < 5; k++)
        if (p->square == snakes[k]) { p->square -= 3; puts("Snake!"); }
    printf("%s rolls %d, now on square %d\n", p->name, d, p->square);
}

int main(void)
{
    Player a = {"", 1, 0}, b = {"", 1, 0}, *cur;
    srand((unsigned) time(0));
    printf("Enter the name of player one: ");
    scanf("%39s", a.name);
    printf("Enter the name of player two: ");
    scanf("%39s", b.name);
    cur = between(1, 2) == 1 ? &a : &b;
    for (;;) {
        step(cur);
        if (cur->square >= GOAL) break;
        cur = cur == &a ? &b : &a;
    }
    printf("\n%s won in %d moves.\n", cur->name, cur->moves);
    cur = cur == &b ? &a : &b;
    printf("%s lost after %d moves.\n", cur->name, cur->moves);
    return 0;
}
