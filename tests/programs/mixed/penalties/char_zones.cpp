#include <iostream>
#include <string>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    string log;
    while (log.size() < 5) {
        char z;
        cout << "Zone (1-6)? ";
        cin >> z;
        if (z < '1' || z > '6') continue;
        char k = '6' - rand() % 6;
        log += (z == k) ? 'X' : "RCLLCR"[z - '1'];
        cout << (z == k ? "The keeper got it\n" : "It's in!\n");
    }
    int r = count(log.begin(), log.end(), 'R'), c = count(log.begin(), log.end(), 'C'), l = count(log.begin(), log.end(), 'L');
    cout << "goals=" << r + c + l << " misses=" << 5 - r - c - l << "\n";
    cout << "right=" << r << " center=" << c << " left=" << l << "\n";
    cout << "Best side: " << (r >= c && r >= l ? "right" : c >= l ? "center" : "left") << "\n";
    if (r * c * l == 0) cout << "You never scored on the " << (r == 0 ? "right" : c == 0 ? "center" : "left") << "\n";
}
