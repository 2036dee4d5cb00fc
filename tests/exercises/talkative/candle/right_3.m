n = input('Number of new candles: ');
k = input('Stubs for one candle: ');
burnt = 0;
stubs = 0;
while n > 0
    burnt = burnt + n;
    stubs = stubs + n;
    n = floor(stubs / k);
    stubs = mod(stubs, k);
end
fprintf('Candles burnt in all = %d\n', burnt);
fprintf('Leftover stubs = %d\n', stubs);
