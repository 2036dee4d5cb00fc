#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int countHits(int guess) {
    int hits = 0;
    for (int j = 0; j < 3; j++)
        if (rand() % 6 == guess - 1) hits++;
    return hits;
}

int main() {
    srand(time(NULL));
    int rounds, guess, chips = 30, best = 30;
    double wins = 0;
    cout << "How many rounds? ";
    cin >> rounds;
    int left = rounds;
    while (left > 0) {
        cout << "Pick a number (1-6): ";
        cin >> guess;
        int h = countHits(guess);
        if (h == 3) chips += 12;
        else if (h == 2) chips += 4;
        else if (h == 1) chips += 2;
        else chips -= 2;
        if (h != 0) wins++;
        if (best < chips) best = chips;
        left--;
    }
    cout << "\nHighest chips: " << best << "\nFinal chips: " << chips << endl;
    cout << "Win rate: " << wins / rounds * 100 << " %" << endl;
    return 0;
}
