#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;
struct Side { string name; int a, b, goals; };
int main() {
    random_device rd;
    mt19937 g(rd());
    uniform_int_distribution<> dive(1, 6);
    vector<Side> sides = {{"Left", 3, 4, 0}, {"Center", 2, 5, 0}, {"Right", 1, 6, 0}};
    int scored = 0, saved = 0;
    while (scored + saved < 5) {
        int z;
        cout << "Where do you shoot? [1-6] ";
        if (!(cin >> z)) return 0;
        if (z < 1 || z > 6) continue;
        if (dive(g) == z) { saved++; cout << "The keeper got it.\n"; continue; }
        scored++;
        cout << "Back of the net!\n";
        for (Side &s : sides) if (z == s.a || z == s.b) s.goals++;
    }
    int top = 0;
    for (Side s : sides) top = max(top, s.goals);
    cout << scored << " scored, " << saved << " missed\n";
    for (Side s : sides) {
        cout << s.name << ": " << s.goals;
        if (s.goals == 0) cout << "  <- no goals here";
        else if (s.goals == top) cout << "  <- most goals";
        cout << "\n";
    }
}
