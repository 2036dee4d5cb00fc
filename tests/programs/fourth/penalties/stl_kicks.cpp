#include <algorithm>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>

struct Kick { int aim, dive; bool goal() const { return aim != dive; } };

int main() {
    std::mt19937 rng{std::random_device{}()};
    std::uniform_int_distribution<> zone(1, 6);
    const std::string side[] = {"", "right", "center", "left", "left", "center", "right"};
    std::vector<Kick> kicks(5);
    std::map<std::string, int> count{{"left", 0}, {"center", 0}, {"right", 0}};
    for (auto &k : kicks) {
        std::cout << "Target zone: ";
        while (std::cin >> k.aim && (k.aim < 1 || k.aim > 6)) std::cout << "1 to 6 only: ";
        k.dive = zone(rng);
        std::cout << (k.goal() ? "Goal\n" : "Miss\n");
        if (k.goal()) ++count[side[k.aim]];
    }
    auto goals = std::count_if(kicks.begin(), kicks.end(), [](Kick k) { return k.goal(); });
    std::cout << "\nSummary\n* Goals: " << goals << "\n* Misses: " << kicks.size() - goals << '\n';
    int top = 0;
    for (auto &p : count) top = std::max(top, p.second);
    for (auto &p : count) {
        std::cout << "* Goals (" << p.first << "): " << p.second;
        if (p.second == 0) std::cout << "  <- no goals here";
        else if (p.second == top) std::cout << "  <- most goals";
        std::cout << '\n';
    }
}
