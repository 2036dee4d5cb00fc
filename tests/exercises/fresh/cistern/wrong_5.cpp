#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int main() {
    string s;
    float volumen;
    int conLluvia = 0, conEscasez = 0;
    srand(time(NULL));
    cout << "Dime la estacion (seca o humeda)" << endl;
    cin >> s;
    cout << "Dime el volumen inicial" << endl;
    cin >> volumen;
    int limite = s == "seca" ? 20 : 40;
    for (int dia = 1; dia < 15; dia++) {
        int r = rand() % 100 + 1;
        if (r <= limite) {
            conLluvia++;
            volumen += 4 + 8 * (rand() / (float)RAND_MAX);
            if (volumen >= 70) volumen = 70;
        }
        if (volumen < 2.5) {
            volumen = 0;
            conEscasez++;
        } else volumen -= 2.5;
    }
    cout << "Total dias de lluvia: " << conLluvia << endl;
    cout << "Total dias de escasez: " << conEscasez << endl;
    printf("Volumen al terminar: %.2f\n", volumen);
    return 0;
}
