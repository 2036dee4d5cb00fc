import numpy as np

board = np.zeros(80, dtype=int)
board[[4, 9, 29, 34, 46]] = 3
board[[8, 19, 38, 50, 60]] = -3
pos = np.zeros(2, dtype=int)
n = np.zeros(2, dtype=int)
t = np.random.randint(1, 3) - 1
while not (pos > 64).any():
    pos[t] += np.random.randint(1, 7)
    pos[t] += board[pos[t]]
    n[t] += 1
    t = 1 - t
print("P1 plays:", n[0])
print("P2 plays:", n[1])
print("Winner: P%d" % (pos.argmax() + 1))
