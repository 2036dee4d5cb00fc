% jaula de dados
rondas = input('Rondas: ');
F = 30; Fmax = 30; G = 0;
i = 0;
while i < rondas
    i = i + 1;
    num = input('Numero al que juega: ');
    dados = round(1 + 5*rand(1,3));
    ac = length(find(dados == num));
    if ac == 0
        F = F - 2;
    elseif ac == 1
        F = F + 2; G = G + 1;
    elseif ac == 2
        F = F + 4; G = G + 1;
    else
        F = F + 12; G = G + 1;
    end
    Fmax = max(Fmax, F);
end
disp(['Fichas finales = ' num2str(F)]);
disp(['Fichas maximas = ' num2str(Fmax)]);
disp(['Porcentaje ganadas = ' num2str(G/rondas*100, '%.2f')]);
