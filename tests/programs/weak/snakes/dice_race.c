#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int board[80] = {0}, pos[3] = {0}, count[3] = {0, 1, 1};
    int who, die;
    board[4] = board[9] = board[29] = board[34] = board[46] = 3;
    board[8] = board[19] = board[38] = board[50] = board[60] = -3;
    srand(time(NULL));
    while (pos[1] < 64 && pos[2] < 64) {
        who = rand() % 2 + 1;
        die = rand() % 6 + 1;
        pos[who] += die;
        pos[who] += board[pos[who]];
        count[who]++;
        printf("Player %d throws %d and goes to %d\n", who, die, pos[who]);
    }
    printf("Player %d won the game\n", who);
    printf("Player 1 had %d throws\nPlayer 2 had %d throws\n", count[1], count[2]);
    return 0;
}
