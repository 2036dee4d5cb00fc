#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int tirada() {
    int x = rand() % 6 + 1;
    int y = rand() % 6 + 1;
    return x + y;
}

int main() {
    srand(time(NULL));
    int punto = tirada();
    int cuenta = 1;
    bool gana = false;
    if (punto == 7 || punto == 11) {
        gana = true;
    } else if (punto != 2 && punto != 3 && punto != 12) {
        int nueva = tirada();
        while (nueva != punto && nueva != 7) {
            cuenta++;
            nueva = tirada();
        }
        gana = (nueva == punto);
    }
    if (gana) cout << "GANASTE :)" << endl;
    else cout << "PERDISTE :(" << endl;
    cout << "Numero de tiradas: " << cuenta << endl;
    cout << "Valor de la primera tirada: " << punto << endl;
    return 0;
}
