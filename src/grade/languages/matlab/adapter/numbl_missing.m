% Functions of MATLAB that only numbl lacks. Each refuses the forms that it would not get right.

function yes = isletter(text)
  yes = isstrprop(text, 'alpha');
end

function display(value)
  disp(value);
end

function seconds = cputime()
  seconds = now * 86400;
end

function clearvars(varargin)
  names = varargin;
  if nargin > 0 && strcmp(varargin{1}, '-except') && ~any([varargin{:}] == '*')
    names = [{'ans'}, reshape(evalin('caller', 'who'), 1, [])];
    names = names(~ismember(names, varargin));
  elseif any([varargin{:}] == '-') && ~strcmp(varargin{1}, '-global')
    recreo_lacks('clearvars');
  end
  evalin('caller', strjoin([{'clear'}, names], ' '));
end

function values = load(file, varargin)
  if nargout == 0 || nargin > 1 || ~endsWith(file, {'.txt', '.csv', '.dat'})
    recreo_lacks('load');
  end
  values = str2num(strrep(strtrim(fileread(file)), newline, ';'));
end

function values = csvread(file, varargin)
  if nargin > 1
    recreo_lacks('csvread');
  end
  values = readmatrix(file);
end

function values = dlmread(file, varargin)
  if nargin > 2
    recreo_lacks('dlmread');
  end
  values = readmatrix(file);
end

function delete(varargin)
  % There is no disk for it to change.
  if ~ischar(recreo_plain(varargin{1}))
    close(varargin{1});
  end
end
