#pragma once
#include <cstdlib>
#include <iostream>

class Tanda {
    int lado[3] = {0, 0, 0};
    int anotados = 0, fallidos = 0;
public:
    bool patear(int z) {
        if (std::rand() % 6 + 1 == z) { fallidos++; return false; }
        anotados++;
        lado[z > 3 ? 6 - z : z - 1]++;
        return true;
    }
    void imprimir() {
        const char *n[] = {"Derecha", "Centro", "Izquierda"};
        std::cout << "Anotados: " << anotados << "   Fallidos: " << fallidos << "\n";
        int m = 0;
        for (int i = 0; i < 3; i++) {
            std::cout << n[i] << " -> " << lado[i] << " goles\n";
            if (lado[i] > lado[m]) m = i;
        }
        std::cout << "Lado con mayor numero de goles -> " << n[m] << "\n";
        for (int i = 0; i < 3; i++)
            if (lado[i] == 0) std::cout << "Lado con cero goles -> " << n[i] << "\n";
    }
};
