function mapa(X, M, N)
A = zeros(M, N);
for f = 1:M
    for c = 1:N
        d = pasos([X(1:end-1,:); f c]);
        if d(1) == 0
            A(f,c) = 0;
        elseif d(end) == 0
            A(f,c) = 25;
        elseif f == X(end,1) && c == X(end,2)
            A(f,c) = 100;
        elseif any(d == 1)
            A(f,c) = 60;
        else
            A(f,c) = 53;
        end
    end
end
imagesc(A, [0 100]); colormap(jet); colorbar; drawnow;
end
