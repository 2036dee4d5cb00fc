/* Snakes and ladders with a little race track */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#define GOAL 64

typedef struct { char name[40]; int at; int goes; } Player;

int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }

void move(Player *p, int n)
{
    p->at += n;
    p->goes++;
    switch (p->at) {
    case 4: case 9: case 29: case 34: case 46:
        p->at += 3;
        break;
    case 8: case 19: case 38: case 50: case 60:
        p->at -= 3;
        break;
    }
}

void show(Player p)
{
    printf("%-10s ", p.name);
    for (int i = 1; i <= GOAL; i++) putchar(i <= p.at ? '=' : '.');
    putchar('\n');
}

int main(void)
{
    Player pl[2];
    srand((unsigned) time(0));
    for (int i = 0; i < 2; i++) {
        printf("Player %d, type your name: ", i + 1);
        scanf("%39s", pl[i].name);
        pl[i].at = 1;
        pl[i].goes = 0;
    }
    int who = between(1, 2) - 1;
    for (;;) {
        int n = between(1, 6);
        printf("\n%s throws %d\n", pl[who].name, n);
        move(&pl[who], n);
        show(pl[0]);
        show(pl[1]);
        usleep(100000);
        if (pl[who].at >= GOAL) break;
        who = !who;
    }
    printf("\nNAME       PLAYS  RESULT\n");
    for (int i = 0; i < 2; i++)
        printf("%-10s %5d  %s\n", pl[i].name, pl[i].goes, i == who ? "WON" : "lost");
    return 0;
}
