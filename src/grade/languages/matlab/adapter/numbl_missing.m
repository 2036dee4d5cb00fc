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
  if ~any(strncmp(varargin, '-', 1))
    evalin('caller', strjoin([{'clear'}, varargin], ' '));
  end
end

function values = datasample(items, wanted, varargin)
  if nargin > 2 || ~isvector(items)
    recreo_lacks('datasample');
  end
  values = items(randi(numel(items), 1, wanted));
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

function status = system(command, varargin)
  % There is no shell. Windows' `pause` waits for a key, and the rest is taken to succeed.
  if strncmpi(command, 'pause', 5)
    pause();
  end
  if nargout > 0
    status = 0;
  end
end

function varargout = dos(varargin)
  [varargout{1:nargout}] = system(varargin{:});
end
