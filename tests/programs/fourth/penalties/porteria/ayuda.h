void dibujar() {
    printf(" ___________\n| 3 | 2 | 1 |\n| 4 | 5 | 6 |\n");
}

int atajo(int z) {
    return rand() % 6 == z - 1;
}

void reporte(int d, int c, int i, int e) {
    printf("Metiste %d de 5 penales\n", d + c + i);
    printf("Erraste %d\n", e);
    printf("%d por la derecha\n%d por el medio\n%d por la izquierda\n", d, c, i);
    printf("Tu mejor lado es %s\n", d > c && d > i ? "la derecha" : c > i ? "el medio" : "la izquierda");
    if (d * c * i == 0)
        printf("No hiciste goles por %s\n", !d ? "la derecha" : !c ? "el medio" : "la izquierda");
}
