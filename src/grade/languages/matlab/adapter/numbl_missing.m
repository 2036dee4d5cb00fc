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

function settings = warning(varargin)
  given = recreo_warning(varargin{:});
  if nargout > 0
    settings = given;
  end
end

function delete(varargin)
  % There is no disk for it to change.
  if ~ischar(recreo_plain(varargin{1}))
    close(varargin{1});
  end
end
