#include <iostream>
#include <map>
#include <random>
#include <string>

int main()
{
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> die(1, 6);
    std::uniform_int_distribution<int> coin(1, 2);
    std::map<int, int> special = {{4, 7}, {9, 12}, {29, 32}, {34, 37}, {46, 49},
                                  {8, 5}, {19, 16}, {38, 35}, {50, 47}, {60, 57}};
    std::string name[2];
    for (int i = 0; i < 2; i++) {
        std::cout << "Enter name of player " << i + 1 << ": ";
        std::getline(std::cin, name[i]);
    }
    int pos[2] = {1, 1};
    int turns[2] = {0, 0};
    int now = coin(gen) - 1;
    int winner = -1;
    while (winner < 0) {
        int roll = die(gen);
        pos[now] += roll;
        if (special.count(pos[now]))
            pos[now] = special[pos[now]];
        ++turns[now];
        std::cout << name[now] << " rolled a " << roll << " and moves to " << pos[now] << "\n";
        if (pos[now] > 64)
            winner = now;
        now = 1 - now;
    }
    std::cout << "\nGAME OVER\n";
    std::cout << name[winner] << " won after " << turns[winner] << " turns.\n";
    std::cout << name[1 - winner] << " lost after " << turns[1 - winner] << " turns.\n";
}
