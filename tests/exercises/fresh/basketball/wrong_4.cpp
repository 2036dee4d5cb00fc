#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int possessions;
    int home = 0, away = 0, threes = 0;
    cout << "BASKETBALL SIMULATOR\nPossessions per team: ";
    cin >> possessions;
    for (int i = 1; i <= possessions; i++) {
        if (rand() % 10 < 3) {
            if (rand() % 100 < 40) { home += 3; threes++; }
        } else {
            if (rand() % 100 < 55) home += 2;
        }
        if (rand() % 10 < 3) {
            if (rand() % 100 < 35) { away += 3; threes++; }
        } else {
            if (rand() % 100 < 55) away += 2;
        }
    }
    string result = "EMPATE";
    if (home > away) result = "LOCAL";
    if (away > home) result = "VISITANTE";
    cout << "Home points: " << home << endl;
    cout << "Away points: " << away << endl;
    cout << "Three-pointers made: " << threes << endl;
    cout << "Result: " << result << endl;
    return 0;
}
