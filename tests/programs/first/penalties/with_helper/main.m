close all
clear all
disp('Welcome to the penalty shootout!')
R = 0; C = 0; L = 0; miss = 0;
for k = 1:5
    shot = input('Enter a zone number: ');
    if isGoal(shot)
        if shot == 1 || shot == 6
            R = R + 1;
        elseif shot == 2 || shot == 5
            C = C + 1;
        else
            L = L + 1;
        end
    else
        miss = miss + 1;
    end
end
disp(['Goals scored: ' num2str(R + C + L) ' out of 5'])
disp(['Shots saved: ' num2str(miss) ' out of 5'])
disp(['Right side: ' num2str(R)])
disp(['Center: ' num2str(C)])
disp(['Left side: ' num2str(L)])
best = max([R C L]);
if R == best, disp('The right side had the most goals'), end
if C == best, disp('The center had the most goals'), end
if L == best, disp('The left side had the most goals'), end
if R == 0, disp('The right side had no goals'), end
if C == 0, disp('The center had no goals'), end
if L == 0, disp('The left side had no goals'), end
