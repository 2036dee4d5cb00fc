#include <iostream>
#include <random>
#include <set>
#include <array>

int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> die(1, 6);
    std::uniform_int_distribution<int> coin(1, 2);
    const std::set<int> bonus{4, 9, 29, 34, 46};
    const std::set<int> trap{8, 19, 38, 50, 60};
    std::array<int, 2> square{0, 0}, turns{0, 0};

    int current = coin(gen) - 1;
    std::cout << "Player " << current + 1 << " won the coin toss.\n";
    while (true) {
        int roll = die(gen);
        int &s = square[current];
        s += roll;
        ++turns[current];
        std::cout << "Player " << current + 1 << " rolls " << roll << " and lands on " << s;
        if (bonus.count(s)) {
            s += 3;
            std::cout << ", then climbs to " << s;
        } else if (trap.count(s)) {
            s -= 3;
            std::cout << ", then slides to " << s;
        }
        std::cout << ".\n";
        if (s >= 64) break;
        current ^= 1;
    }
    std::cout << "Game over! Player " << current + 1 << " wins.\n"
              << "Turns played: " << turns[0] << " by player 1, " << turns[1] << " by player 2\n";
}
