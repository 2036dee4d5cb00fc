#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <thread>
using namespace std;

void say(string s) {
    cout << "\x1b[33m" << s << "\x1b[0m" << endl;
    this_thread::sleep_for(chrono::milliseconds(60));
}

int main() {
    srand(time(0));
    string spot[6] = {"top right", "top center", "top left", "bottom left", "bottom center", "bottom right"};
    int onRight = 0, inCenter = 0, onLeft = 0, wasted = 0;
    say("Welcome to the big final, ladies and gentlemen!");
    for (int i = 0; i < 6; i++) cout << " " << i + 1 << ") " << spot[i] << endl;
    for (int remaining = 5; remaining > 0; remaining--) {
        char key;
        cout << "Where will you put it? ";
        cin >> key;
        int ball = key - '1';
        int gloves = rand() % 6;
        say("He runs up... the keeper goes " + spot[gloves] + "...");
        if (ball == gloves) { say("WHAT A SAVE!"); wasted++; continue; }
        say("HE SCORES!");
        if (spot[ball].find("right") != string::npos) onRight++;
        else if (spot[ball].find("left") != string::npos) onLeft++;
        else inCenter++;
    }
    printf("You made %d goals and %d were saved.\n", onRight + inCenter + onLeft, wasted);
    printf("You put %d to the left, %d down the center and %d to the right.\n", onLeft, inCenter, onRight);
    if (onLeft > onRight && onLeft > inCenter) say("Most goals went in on the left.");
    else if (onRight > onLeft && onRight > inCenter) say("Most goals went in on the right.");
    else if (inCenter > onLeft && inCenter > onRight) say("Most goals went in down the center.");
    else say("No single side was best.");
    if (!onLeft) say("You didn't score on the left.");
    if (!inCenter) say("You didn't score down the center.");
    if (!onRight) say("You didn't score on the right.");
}
