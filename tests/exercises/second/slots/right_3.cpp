#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int spins, wins = 0, jackpots = 0, coins = 0;
    cout << "Number of spins: ";
    cin >> spins;
    for (int i = 0; i < spins; i++) {
        int a = rand() % 6, b = rand() % 6, c = rand() % 6;
        int same = (a == b) + (b == c) + (a == c);
        if (same > 0) wins++;
        if (same == 1) coins += 2;
        if (same == 3) {
            if (a == 0) {
                jackpots++;
                coins += 500;
            } else {
                coins += 20;
            }
        }
    }
    cout << "\n------ SUMMARY ------\n";
    cout << left << setw(16) << "Jackpots" << jackpots << endl;
    cout << left << setw(16) << "Winning spins" << wins << endl;
    cout << left << setw(16) << "Total coins" << coins << endl;
    return 0;
}
