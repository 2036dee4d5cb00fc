n = int(input("Starting candles: "))
k = int(input("Stubs needed: "))
total = stubs = n
while stubs > k:
    new = stubs // k
    total += new
    stubs = stubs % k + new
print(f"He burns {total} candles.")
print(f"He has {stubs} stubs left.")
