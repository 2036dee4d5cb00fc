#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
class Player {
public:
    int square = 0, moves = 0;
    void play(int id) {
        int ladders[] = {4, 9, 29, 34, 46};
        int snakes[] = {8, 19, 38, 50, 60};
        int r = rand() % 6 + 1;
        square += r;
        moves++;
        for (int i = 1; i < 5; i++) {
            if (square == ladders[i]) square += 3;
            else if (square == snakes[i]) square -= 3;
        }
        cout << "P" << id << " rolls a " << r << ", now at " << square << "\n";
    }
};
int main() {
    srand(time(0));
    Player p[2];
    int cur = rand() % 2;
    cout << "Coin toss: P" << cur + 1 << " starts\n";
    while (true) {
        p[cur].play(cur + 1);
        if (p[cur].square >= 64) break;
        cur = !cur;
    }
    cout << "P1 moves: " << p[0].moves << "\nP2 moves: " << p[1].moves << "\n";
    cout << "The winner is P" << cur + 1 << "\n";
}
