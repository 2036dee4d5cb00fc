#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

struct Side { string name; int zoneA, zoneB, goals; };

int main() {
    mt19937 rng(random_device{}());
    uniform_int_distribution<> dive(1, 6);
    vector<Side> sides = {{"Left", 3, 4, 0}, {"Center", 2, 5, 0}, {"Right", 1, 6, 0}};
    int made = 0, blocked = 0;
    string player;
    cout << "Kicker's name: ";
    cin >> player;
    for (int round = 1; round <= 5; ++round) {
        int zone;
        cout << "Round " << round << ", " << player << ", zone: ";
        cin >> zone;
        if (dive(rng) == zone) {
            ++blocked;
            cout << "Blocked\n";
        } else {
            ++made;
            cout << "Score!\n";
            for (auto &s : sides)
                if (s.zoneA == zone || s.zoneB == zone) s.goals++;
        }
    }
    cout << setw(10) << "Goals" << setw(4) << made << "\n" << setw(10) << "Misses" << setw(4) << blocked << "\n";
    for (auto &s : sides) cout << setw(10) << s.name << setw(4) << s.goals << "\n";
    sort(sides.begin(), sides.end(), [](Side a, Side b) { return a.goals > b.goals; });
    cout << "Top scoring side: " << sides[0].name << "\n";
    if (sides[2].goals == 0) cout << "Scoreless side: " << sides[2].name << "\n";
}
