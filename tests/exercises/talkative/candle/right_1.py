candles = int(input("New candles: "))
need = int(input("Stubs per candle: "))
burned = 0
stubs = 0
while candles > 0:
    candles -= 1
    burned += 1
    stubs += 1
    if stubs == need:
        stubs = 0
        candles += 1
print("The monk burns", burned, "candles altogether and is left with", stubs, "stubs.")
