#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
int main() {
    srand(time(NULL));
    std::string board(65, '.');
    for (int s : {4, 9, 29, 34, 46}) board[s] = '+';
    for (int s : {8, 19, 38, 50, 60}) board[s] = '-';
    std::vector<int> path[2] = {{1}, {1}};
    bool second = rand() % 2;
    std::cout << (second ? "Tails" : "Heads") << "!\n";
    while (true) {
        int s = path[second].back() + rand() % 6 + 1;
        if (s > 64) s = 64;
        if (board[s] == '+') s += 3;
        else if (board[s] == '-') s -= 3;
        path[second].push_back(s);
        if (s == 64) break;
        second = !second;
    }
    for (int i = 0; i < 2; i++) {
        std::cout << "Path of player " << i + 1 << ":";
        for (int s : path[i]) std::cout << " " << s;
        std::cout << "\n";
    }
    std::cout << "Turns taken by player 1: " << path[0].size() - 1 << "\n";
    std::cout << "Turns taken by player 2: " << path[1].size() - 1 << "\n";
    std::cout << "Player " << second + 1 << " wins\n";
}
