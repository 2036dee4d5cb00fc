#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int start, coins, spins = 0;
    cout << "Starting coins: ";
    cin >> start;
    coins = start;
    while (spins < 10 && coins >= 1) {
        int count[5] = {0, 0, 0, 0, 0};
        for (int r = 0; r < 3; r++) count[rand() % 5]++;
        coins--;
        spins++;
        for (int s = 0; s < 5; s++) {
            if (count[s] == 2) coins += 1;
            if (count[s] == 3) coins += (s + 1 == 5) ? 20 : 6;
        }
    }
    cout << "Coins left: " << coins << "\nSpins played: " << spins << "\nOutcome: ";
    if (coins > start) cout << "GANANCIA";
    else if (coins < start) cout << "PERDIDA";
    else cout << "IGUAL";
    cout << endl;
    return 0;
}
