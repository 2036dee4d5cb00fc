int aleatorio(int max);
int columna(int zona);
void informe(int g[3], int atajados);
