#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int left, center, right, misses;

void takeKick(int number)
{
    char line[50];
    printf("Penalty %d/5 - aim at which zone? ", number);
    fgets(line, sizeof line, stdin);
    int aim = atoi(line) - 1;   // 0 to 5 like the keeper
    int keeper = rand() % 6;
    if (aim == keeper) {
        printf("The keeper got it.\n");
        misses++;
        return;
    }
    printf("It's in!\n");
    switch (aim) {
    case 0: case 5: right++; break;
    case 1: case 4: center++; break;
    case 2: case 3: left++; break;
    }
}

int main()
{
    srand(time(0));
    for (int k = 1; k <= 5; k++)
        takeKick(k);
    printf("%d goal(s), %d miss(es)\n", left + center + right, misses);
    printf("%d goal(s) to the right\n%d goal(s) to the center\n%d goal(s) to the left\n", right, center, left);
    printf("Side with the highest number of goals: %s\n",
           right >= center && right >= left ? "right" : center >= left ? "center" : "left");
    printf("Side with zero goals: %s\n",
           right == 0 ? "right" : center == 0 ? "center" : left == 0 ? "left" : "none");
    return 0;
}
