#include <stdio.h>
int main(void) {
    int n, k, total = 0;
    printf("Candles: ");
    scanf("%d", &n);
    printf("Stubs per candle: ");
    scanf("%d", &k);
    int stubs = n;
    while (stubs >= k) {
        total += stubs / k;
        stubs = stubs / k + stubs % k;
    }
    printf("Candles burned: %d\nStubs left: %d\n", total, stubs);
    return 0;
}
