#include <iostream>
#include <iomanip>
#include <vector>
#include <algorithm>
#include <cstdlib>
#include <ctime>
using namespace std;

double newBox() {
    return 10 + (rand() / (double)RAND_MAX) * 30;
}

int main() {
    srand(time(NULL));
    double capacity, load = 0;
    vector<double> boxes;
    cout << "Enter the lift capacity: ";
    cin >> capacity;
    for (double b = newBox(); load + b <= capacity; b = newBox()) {
        boxes.push_back(b);
        load += b;
    }
    cout << fixed << setprecision(2);
    cout << "Heaviest box: " << *max_element(boxes.begin(), boxes.end()) << " kg\n";
    cout << "Lightest box: " << *min_element(boxes.begin(), boxes.end()) << " kg\n";
    cout << "Loaded " << boxes.size() << " boxes, total weight " << load << " kg\n";
    return 0;
}
