#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

class Tanda {
    int zonas[6];
    int desperdiciados;
public:
    Tanda() { for (int i = 0; i < 6; i++) zonas[i] = 0; desperdiciados = 0; }
    void patear(int z) {
        int guardameta = (rand() % 6) + 1;
        cout << "El guardameta cubre la zona " << guardameta << ": ";
        if (guardameta == z) { desperdiciados++; cout << "no fue gol" << endl; }
        else { zonas[z - 1]++; cout << "fue gol" << endl; }
    }
    void informe() {
        string n[3] = {"derecho", "centro", "izquierdo"};
        int t[3], mejor = 0;
        for (int i = 0; i < 3; i++) t[i] = zonas[i] + zonas[5 - i];
        cout << "\n*** INFORME ***\nAciertos: " << t[0] + t[1] + t[2] << "\tFallos: " << desperdiciados << endl;
        for (int i = 0; i < 3; i++) {
            cout << "Lado " << n[i] << " -> " << t[i] << " gol(es)" << endl;
            if (t[i] > t[mejor]) mejor = i;
        }
        cout << "Por el lado " << n[mejor] << " entraron mas goles (" << t[mejor] << ")" << endl;
        for (int i = 0; i < 3; i++)
            if (t[i] == 0) cout << "Por el lado " << n[i] << " no entro ninguno" << endl;
    }
};

int main() {
    srand(time(nullptr));
    Tanda t;
    cout << "Presione ENTER para comenzar";
    cin.get();
    for (int quedan = 5; quedan > 0; quedan--) {
        int z;
        cout << "Le quedan " << quedan << " tiros. Zona? ";
        cin >> z;
        if (z < 1 || z > 6) { cout << "Error, debe ser de 1 a 6" << endl; quedan++; }
        else t.patear(z);
    }
    t.informe();
    return 0;
}
