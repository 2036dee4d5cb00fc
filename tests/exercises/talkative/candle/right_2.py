n = int(input("How many candles does he start with? "))
k = int(input("How many stubs make a candle? "))
total = stubs = n
while stubs >= k:
    stubs = stubs - k + 1
    total += 1
print("Stubs left:", stubs)
print("Stubs melted down:", total - stubs)
print("Candles burned:", total)
