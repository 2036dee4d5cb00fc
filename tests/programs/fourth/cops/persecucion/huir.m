function sitio = huir(M, N, pol, lad)
sitio = lad; record = -1;
for paso = [0 0 1 -1; 1 -1 0 0]
    q = lad + paso';
    d = abs(pol(:,1) - q(1)) + abs(pol(:,2) - q(2));
    if all(q >= 1) && all(q <= [M N]) && all(d > 0) && 100*min(d) + sum(d) > record
        record = 100*min(d) + sum(d);
        sitio = q;
    end
end
end
