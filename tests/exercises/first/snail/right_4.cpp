#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int azar(int a, int b) {
    return a + rand() % (b - a + 1);
}

int main() {
    srand(time(NULL));
    char otra;
    do {
        int pozo;
        cout << "Profundidad del pozo: ";
        cin >> pozo;
        int altura = azar(1, 6);
        int recorrido = altura, dias = 1, caidas = 0;
        while (altura < pozo) {
            altura -= azar(0, 2);
            if (altura < 1) {
                altura = 0;
                caidas++;
            }
            int avance = azar(1, 6);
            altura += avance;
            recorrido += avance;
            dias++;
        }
        cout << "El caracol es libre!" << endl;
        cout << "Dias empleados = " << dias << endl;
        cout << "Noches en el fondo = " << caidas << endl;
        cout << "Metros ascendidos = " << recorrido << endl;
        cout << "Desea simular de nuevo? (s/n): ";
        cin >> otra;
    } while (otra == 's' || otra == 'S');
    return 0;
}
