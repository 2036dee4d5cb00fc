n = int(input("Enter the candles: "))
k = int(input("Enter the stubs per candle: "))
total = stubs = n
while stubs >= k:
    stubs -= k - 1
    total += 1
print("Candles burned altogether:", total)
