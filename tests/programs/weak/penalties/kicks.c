#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, shot, gk, goals = 0, missed = 0, r = 0, c = 0, l = 0;
    srand(time(NULL));
    for (n = 0; n < 5; n++) {
        printf("Enter zone 1-6: ");
        scanf("%d", &shot);
        gk = rand() % 6 + 1;
        printf("Goalkeeper chose %d\n", gk);
        if (shot != gk) {
            goals++;
            if (shot == 1 || shot == 6) r++;
            else if (shot == 2 || shot == 5) c++;
            else l++;
        } else
            printf("Saved\n");
            missed++;
    }
    printf("You scored %d goals and missed %d\n", goals, missed);
    printf("Right side goals: %d\nCenter goals: %d\nLeft side goals: %d\n", r, c, l);
    if (r > c && r > l) printf("Most goals: right\n");
    else if (c > l) printf("Most goals: center\n");
    else printf("Most goals: left\n");
    if (r = 0) printf("No goals: right\n");
    if (c = 0) printf("No goals: center\n");
    if (l = 0) printf("No goals: left\n");
    return 0;
}
