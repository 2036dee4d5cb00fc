% Functions of Octave that MATLAB's can do more than. Only the student's code sees these.

function x = round(x, places)
  if nargin < 2
    x = builtin('round', x);
  else
    x = builtin('round', x * 10 ^ places) / 10 ^ places;
  end
end

function run(file)
  [~, name] = fileparts(char(file));
  evalin('caller', name);
end

function addpath(varargin)
  % All of the student's code is at hand already.
end

function found = exist(name, varargin)
  % The student's code is not where Octave looks for files.
  [name, kind] = deal(char(name), char(varargin{:}));
  found = 0;
  if isvarname(name) && any(strcmp(kind, {'', 'var'}))
    found = evalin('caller', ['builtin(''exist'', ''' name ''', ''var'')']);
  end
  if found || strcmp(kind, 'var')
    return
  elseif any(strfind(getenv('RECREO_FILES'), [' ' regexprep(name, '\.m(lx)?$', '') ' ']))
    found = 2;
  else
    found = max(builtin('exist', name, 'file'), builtin('exist', name, 'builtin'));
  end
end

function x = rand(varargin)
  % The old way to give a seed.
  if nargin == 2 && ischar(varargin{1})
    rng(varargin{2});
  else
    x = builtin('rand', varargin{:});
  end
end
