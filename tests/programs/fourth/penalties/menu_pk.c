#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int g, m, R, C, L;
void kick() {
    int me, pc;
    pc = (rand() % 6) + 1;
    printf("Enter the position you want to shoot at:\n");
    scanf("%d", &me);
    printf("You chose %d and the computer chose %d\n", me, pc);
    if (me == pc) { m++; return; }
    g++;
    if (me % 5 == 1) R++;
    else if (me % 3 == 2) C++;
    else L++;
}
void stats() {
    char best[10] = "RIGHT";
    int top = R;
    if (C > top) { top = C; strcpy(best, "CENTER"); }
    if (L > top) { top = L; strcpy(best, "LEFT"); }
    printf("Number of goals is %d\nNumber of missed penaltys is %d\n", g, m);
    printf("Number of goals on the RIGHT is %d\nNumber of goals in the CENTER is %d\nNumber of goals on the LEFT is %d\n", R, C, L);
    printf("Highest number of goals was on the %s\n", best);
    if (R < 1) printf("There were no goals on the RIGHT\n");
    if (C < 1) printf("There were no goals in the CENTER\n");
    if (L < 1) printf("There were no goals on the LEFT\n");
}
int main() {
    int option = 0;
    srand(time(NULL));
    while (option != 3) {
        printf("1 - Instructions\n2 - Start game\n3 - Exit\nYour choice: ");
        if (scanf("%d", &option) != 1) break;
        if (option == 1) printf("Top is 3 2 1 and bottom is 4 5 6. Beat the keeper.\n");
        if (option == 2) {
            g = m = R = C = L = 0;
            kick(); kick(); kick(); kick(); kick();
            stats();
        }
    }
}
