#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int amount, payment;
    double rate;
    cout << "Loan amount: ";
    cin >> amount;
    cout << "Monthly interest (%): ";
    cin >> rate;
    cout << "Monthly payment: ";
    cin >> payment;
    if (amount < 500 || amount > 2700 || rate < 0.5 || rate > 2.5 || payment < 100 || payment > 300) {
        cout << "Invalid data" << endl;
        return 0;
    }
    double debt = amount;
    int months = 0, untilFee = 12;
    while (debt > 0) {
        debt += debt * rate / 100.0;
        untilFee--;
        if (untilFee == 0) {
            debt += 15;
            untilFee = 12;
        }
        debt -= payment;
        months++;
    }
    cout << fixed << setprecision(2);
    cout << "Last payment: " << payment + debt << endl;
    cout << "Total paid: " << months * payment + debt << endl;
    cout << "Months: " << months << endl;
    return 0;
}
