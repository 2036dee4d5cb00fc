function printReport(st)
label = {'right', 'center', 'left'};
fprintf('\n%d goal(s)\n%d miss(es)\n', st.goals, st.missed);
for k = 1:3
    fprintf('%d goal(s) to the %s\n', st.side(k), label{k});
end
[~, idx] = sort(st.side, 'descend');
fprintf('Top scoring side -> %s\n', label{idx(1)});
if st.side(idx(3)) == 0
    fprintf('Side without goals -> %s\n', label{idx(3)});
end
end
