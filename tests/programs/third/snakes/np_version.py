import numpy as np

board = np.zeros(80, dtype=int)
board[[4, 9, 29, 34, 46]] = 3
board[[8, 19, 38, 50, 60]] = -3
history = [[0], [0]]
who = np.random.randint(2)
while max(history[0][-1], history[1][-1]) <= 64:
    x = history[who][-1] + np.random.randint(1, 7)
    history[who].append(int(x + board[x]))
    who = 1 - who

for i, h in enumerate(history, 1):
    print(f"P{i} path: {h}")
print("Turns (P1, P2):", tuple(len(h) - 1 for h in history))
print("Winner: P%d" % (np.argmax([h[-1] for h in history]) + 1))
