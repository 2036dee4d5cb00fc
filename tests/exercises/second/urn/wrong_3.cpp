#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int r, a, k, sr = 0, sa = 0, primera = 0;
    cout << "Rojas en la urna: ";
    cin >> r;
    cout << "Azules en la urna: ";
    cin >> a;
    cout << "Bolas que se sacan: ";
    cin >> k;
    for (int i = 1; i <= k; i++) {
        if (rand() % (r + a) < r) {
            r--;
            sr++;
            primera = i;
        } else {
            a--;
            sa++;
        }
    }
    if (sr == 0) cout << "No salio ninguna roja." << endl;
    else cout << "Salieron " << sr << " rojas y la primera fue en el turno " << primera << "." << endl;
    if (sr > sa) cout << "Mayoria: rojo" << endl;
    else if (sa > sr) cout << "Mayoria: azul" << endl;
    else cout << "Mayoria: empate" << endl;
    return 0;
}
