#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int count[3] = {0, 0, 0};
    for (int player = 1; player <= 2; player++) {
        int place = 0;
        while (place < 64) {
            int die = 1 + rand() % 6;
            place += die;
            count[player]++;
            if (place == 4 || place == 9 || place == 29 || place == 34 || place == 46) place += 3;
            cout << "Player " << player << " rolls " << die << ", square " << place << "\n";
        }
    }
    cout << "Player 1 took " << count[1] << " turns\n";
    cout << "Player 2 took " << count[2] << " turns\n";
}
