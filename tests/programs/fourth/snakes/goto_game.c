#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#include<unistd.h>
int board[71],x,y,nx,ny,d;
int main(){
srand(time(0));
board[4]=board[9]=board[29]=board[34]=board[46]=3;
board[8]=board[19]=board[38]=board[50]=board[60]=-3;
if(1+rand()%2==2) goto two;
one:
d=1+rand()%6; nx++;
x=x+d; x=x+board[x];
printf("player1 dice %d square %d\n",d,x);
usleep(20000);
if(x>63){printf("PLAYER 1 IS THE WINNER\n"); goto end;}
two:
d=1+rand()%6; ny++;
y=y+d; y=y+board[y];
printf("player2 dice %d square %d\n",d,y);
usleep(20000);
if(y<=63) goto one;
printf("PLAYER 2 IS THE WINNER\n");
end:
printf("no. of turns of player1 = %d\nno. of turns of player2 = %d\n",nx,ny);
return 0;
}
