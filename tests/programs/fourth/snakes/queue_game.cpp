#include <bits/stdc++.h>
using namespace std;

struct Token { int id, cell, thrown; };

int main() {
    default_random_engine eng(chrono::system_clock::now().time_since_epoch().count());
    map<int,int> shift;
    for (int c : {4, 9, 29, 34, 46}) shift[c] = 3;
    for (int c : {8, 19, 38, 50, 60}) shift[c] = -3;
    deque<Token> line = {{1, 0, 0}, {2, 0, 0}};
    if (eng() % 2 + 1 == 2) swap(line[0], line[1]);
    while (line.back().cell < 64) {
        Token t = line.front();
        line.pop_front();
        cout << "Your go, player " << t.id << ". Press enter...";
        cin.get();
        int pips = eng() % 6 + 1;
        t.cell += pips;
        t.cell += shift[t.cell];
        t.thrown++;
        cout << "The dice shows " << pips << ". You are at " << t.cell << "/64" << endl;
        line.push_back(t);
    }
    cout << "GAME OVER" << endl;
    for (auto &t : line) cout << "Player " << t.id << " threw " << t.thrown << " time(s)" << endl;
    cout << "Victory goes to player " << line.back().id << endl;
}
