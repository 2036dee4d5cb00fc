#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>

int main() {
    int cash, stake, won = 0;
    std::string pick;
    srand(time(NULL));
    std::cout << "Initial money: ";
    std::cin >> cash;
    std::cout << "Bet per round: ";
    std::cin >> stake;
    int top = cash;
    int ball = rand() % 37;
    for (int r = 1; r <= 6; r++) {
        if (cash < stake) break;
        std::cout << "Round " << r << " - par or impar? ";
        std::cin >> pick;
        std::string kind = (ball % 2 == 0) ? "par" : "impar";
        if (ball == 0 || pick != kind) {
            cash -= stake;
        } else {
            cash += stake;
            won++;
        }
        if (top < cash) top = cash;
    }
    std::cout << "You finish with " << cash << ", you won " << won << " rounds, your best balance was " << top << "\n";
}
