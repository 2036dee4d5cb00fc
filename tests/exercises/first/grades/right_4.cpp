#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int grade, count = 0, passed = 0, total = 0, best = 0;
    cout << "Enter the grades, one per line (-1 to stop):" << endl;
    while (cin >> grade && grade != -1) {
        count++;
        total += grade;
        if (grade >= 5) passed++;
        if (count == 1 || grade > best) best = grade;
    }
    double average = 0;
    if (count > 0) average = (double) total / count;
    cout << "Grades entered: " << count << endl;
    cout << "Average: " << fixed << setprecision(4) << average << endl;
    cout << "Highest: " << best << endl;
    cout << "Passed: " << passed << endl;
    return 0;
}
