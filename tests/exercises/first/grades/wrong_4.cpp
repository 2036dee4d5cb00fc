#include <iostream>
using namespace std;

int main() {
    int nota = 0, cuantas = 0, aprobadas = 0, mayor = 0;
    double suma = 0, promedio = 0;
    while (nota != -1) {
        cout << "Digite la nota " << cuantas + 1 << " (-1 para finalizar): ";
        cin >> nota;
        if (nota != -1) {
            cuantas++;
            suma += nota;
            if (nota >= 5) {
                aprobadas++;
                if (nota > mayor) {
                    mayor = nota;
                }
            }
        }
    }
    if (cuantas > 0) promedio = suma / cuantas;
    cout << "Notas leidas: " << cuantas << endl;
    cout << "Notas aprobadas: " << aprobadas << endl;
    cout << "Promedio del grupo: " << promedio << endl;
    cout << "Nota mayor: " << mayor << endl;
    return 0;
}
