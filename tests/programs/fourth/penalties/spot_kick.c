#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define KICKS 5
enum side { LEFT, CENTER, RIGHT };
const char *label[] = {"left", "center", "right"};

enum side side_of(int z) { return z <= 3 ? 3 - z : z - 4; }

int index_of_max(const int v[], int n)
{
    int best = 0;
    for (int i = 1; i < n; i++)
        if (v[i] > v[best]) best = i;
    return best;
}

int main(void)
{
    int dives[KICKS], net[3] = {0}, goals = 0;
    char line[64];
    srand(time(NULL));
    for (int k = 0; k < KICKS; k++) dives[k] = rand() % 6 + 1;
    for (int k = 0; k < KICKS; ) {
        printf("Shoot! (zone 1-6) ");
        if (!fgets(line, sizeof line, stdin)) return 1;
        int z = atoi(line);
        if (z < 1 || z > 6) { puts("Bad zone"); continue; }
        if (z != dives[k]) { goals++; net[side_of(z)]++; puts("Scored."); }
        else puts("Saved.");
        k++;
    }
    printf("goals=%d misses=%d\n", goals, KICKS - goals);
    printf("left=%d center=%d right=%d\n", net[LEFT], net[CENTER], net[RIGHT]);
    printf("most goals: %s\n", label[index_of_max(net, 3)]);
    for (int s = 0; s < 3; s++)
        if (!net[s]) printf("zero goals: %s\n", label[s]);
    return 0;
}
