#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <thread>
using namespace std;

string sideName(int z) {
    if (z == 3 || z == 4) return "left";
    if (z == 2 || z == 5) return "center";
    return "right";
}

int main() {
    default_random_engine engine(chrono::system_clock::now().time_since_epoch().count());
    uniform_int_distribution<> keeper(1, 6);
    map<string, int> goals{{"left", 0}, {"center", 0}, {"right", 0}};
    string team;
    cout << "What is your team called? ";
    getline(cin, team);
    int total = 0, blocked = 0;
    for (int round = 1; round <= 5; ++round) {
        int z;
        cout << "Round " << round << ". Pick a target from 1 to 6: ";
        cin >> z;
        int k = keeper(engine);
        this_thread::sleep_for(chrono::milliseconds(400));
        cout << "You shoot " << sideName(z) << ", the goalie jumps " << sideName(k) << "... ";
        if (z == k) { ++blocked; cout << "blocked!\n"; }
        else { ++total; ++goals[sideName(z)]; cout << "it's in!\n"; }
    }
    cout << "\nStats for " << team << "\n" << left;
    cout << setw(16) << "Scored" << total << "\n" << setw(16) << "Blocked" << blocked << "\n";
    for (auto &g : goals) cout << setw(16) << "Goals " + g.first << g.second << "\n";
    auto top = max_element(goals.begin(), goals.end(), [](auto &a, auto &b) { return a.second < b.second; });
    cout << setw(16) << "Strongest side" << top->first << "\n";
    for (auto &g : goals)
        if (g.second == 0) cout << setw(16) << "Scoreless side" << g.first << "\n";
}
