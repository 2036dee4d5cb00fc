#include <array>
#include <iostream>
#include <random>
#include <set>

class Board {
    std::set<int> up{4, 9, 29, 34, 46}, down{8, 19, 38, 50, 60};
public:
    int land(int s) const {
        if (up.count(s)) return s + 3;
        if (down.count(s)) return s - 3;
        return s;
    }
};

int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> die(1, 6), coin(1, 2);
    Board board;
    std::array<int, 2> at{1, 1}, plays{};
    int who = coin(gen) - 1;
    std::cout << "Player " << who + 1 << " wins the toss\n";
    while (true) {
        int r = die(gen);
        at[who] = board.land(at[who] + r);
        ++plays[who];
        std::cout << "[P" << who + 1 << "] +" << r << " => " << at[who] << '\n';
        if (at[who] >= 64) break;
        who ^= 1;
    }
    std::cout << "--- Results ---\nWinner: Player " << who + 1 << '\n'
              << "Plays: " << plays[0] << " (Player 1), " << plays[1] << " (Player 2)\n";
}
