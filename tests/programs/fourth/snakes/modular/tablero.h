#ifndef TABLERO_H
#define TABLERO_H
int dado(void);
int efecto(int casilla);
#endif
