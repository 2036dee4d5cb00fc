#include <iostream>
#include <iomanip>
#include <cmath>
#include <cstdlib>
#include <ctime>
using namespace std;

double coordinate() {
    return 10.0 - 20.0 * rand() / RAND_MAX;
}

int main() {
    srand(time(NULL));
    int darts, bulls = 0, misses = 0;
    double score = 0;
    cout << "How many darts? ";
    cin >> darts;
    int left = darts;
    while (left > 0) {
        double d = hypot(coordinate(), coordinate());
        if (d <= 3) { score += 10; bulls++; cout << "Bullseye!\n"; }
        else if (d <= 6) { score += 5; cout << "Good shot\n"; }
        else if (d <= 10) { score += 1; cout << "Outer ring\n"; }
        else { misses++; cout << "Miss\n"; }
        left--;
    }
    cout << fixed << setprecision(3);
    cout << "Bullseyes: " << bulls << ", average score: " << score / darts
         << ", missed: " << misses * 100.0 / darts << "%" << endl;
    return 0;
}
