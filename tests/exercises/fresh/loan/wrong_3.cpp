#include <iostream>
#include <iomanip>
using namespace std;

double conInteres(double d, double i) {
    return d * (1 + i / 100);
}

int main() {
    double pendiente, i, c, abonado = 0, fin = 0;
    int m = 0;
    cout << "Ingrese el valor del prestamo: "; cin >> pendiente;
    cout << "Ingrese el porcentaje mensual: "; cin >> i;
    cout << "Ingrese el valor de la cuota: "; cin >> c;
    while (pendiente > 0) {
        m++;
        pendiente = conInteres(pendiente, i);
        if (m % 12 == 0) pendiente += 15;
        if (pendiente <= c) {
            fin = pendiente;
            pendiente = 0;
        } else {
            pendiente -= c;
        }
        abonado += c;
    }
    cout << fixed << setprecision(2);
    cout << "Usted pago en total " << abonado << " durante " << m << " meses" << endl;
    cout << "Su ultimo pago fue " << fin << endl;
    return 0;
}
