% Functions of MATLAB that only Octave lacks. Each refuses the forms that it would not get right.

function varargout = recreo_reduce(name, varargin)
  % For min, max, sum and the like, with MATLAB's options.
  varargin = recreo_plain(varargin);
  is_option = @(option) strcmpi(varargin, option) & (1:numel(varargin)) > 1;
  [whole, skips_nan] = deal(is_option('all'), is_option('omitnan'));
  values = varargin(~(whole | skips_nan | is_option('linear')));
  if any(whole)
    values{1} = values{1}(:);
    values = values([true, ~cellfun('isempty', values(2:end))]);
  elseif any(is_option('linear')) || (any(skips_nan) && ~isvector(values{1}))
    recreo_lacks(name);
  end
  if any(skips_nan) && ~any(strcmp(name, {'min', 'max'}))
    values{1} = values{1}(~isnan(values{1}));
  end
  [varargout{1:nargout}] = feval(name, values{:});
end

function found = contains(text, patterns, varargin)
  found = count(text, patterns, varargin{:}) > 0 | any(cellfun('isempty', cellstr(patterns)));
end

function n = count(text, patterns, varargin)
  [text, patterns] = recreo_comparable(text, patterns, varargin{:});
  n = zeros(size(text));
  for pattern = patterns(:)'
    n = n + cellfun('numel', strfind(text, pattern{1}, 'overlaps', false));
  end
end

function result = recreo_each(change, text)
  if iscell(text)
    result = cellfun(change, text, 'UniformOutput', false);
  else
    result = change(text);
  end
end

function n = strlength(text)
  n = cellfun(@(one) sum(one < 128 | one >= 192), recreo_texts(text));
end

function text = strip(text)
  text = strtrim(text);
end

function text = replace(text, old, new)
  if iscell(old) || iscell(new)
    recreo_lacks('replace');
  end
  text = strrep(text, old, new, 'overlaps', false);
end

function text = reverse(text)
  text = recreo_each(@fliplr, text);
end

function text = pad(text, width, side)
  if nargin < 2
    width = max(strlength(text)(:));
  end
  spaces = @(one) blanks(max(0, width - strlength(one)));
  if nargin < 3 || strcmp(side, 'right')
    text = recreo_each(@(one) [one spaces(one)], text);
  elseif strcmp(side, 'left')
    text = recreo_each(@(one) [spaces(one) one], text);
  else
    recreo_lacks('pad');
  end
end

function parts = split(text, separator)
  if nargin < 2
    parts = regexp(text, '\s+', 'split')';
  else
    parts = strsplit(text, separator, 'CollapseDelimiters', false)';
  end
end

function text = join(parts, separator)
  if nargin < 2
    separator = ' ';
  end
  if isvector(parts)
    parts = parts(:)';
  end
  text = cell(rows(parts), 1);
  for k = 1:rows(parts)
    text{k} = strjoin(parts(k, :), strrep(separator, '\', '\\'));
  end
end

function part = extractBefore(text, mark)
  if ischar(mark)
    mark = strfind(text, mark)(1);
  end
  part = text(1:mark - 1);
end

function part = extractAfter(text, mark)
  if ischar(mark)
    mark = strfind(text, mark)(1) + numel(mark) - 1;
  end
  part = text(mark + 1:end);
end

function failure = MException(identifier, varargin)
  failure = struct('message', sprintf(varargin{:}), 'identifier', identifier);
end

function throw(failure)
  error(failure);
end

function text = getReport(failure, varargin)
  text = failure.message;
end

function settings = rng(seed, varargin)
  % A number is the student's own choice. The clock is not, so 'shuffle' leaves the grader's seed in force.
  if nargout > 0
    settings = struct('Type', 'twister', 'Seed', 0, 'State', builtin('rand', 'state'));
  end
  if nargin == 0
    return
  elseif isstruct(seed)
    builtin('rand', 'state', seed.State);
  elseif strcmp(seed, 'default')
    rng(0);
  elseif isnumeric(seed) && isempty(getenv('RECREO_READS_CLOCK'))
    builtin('rand', 'state', seed);
    builtin('randn', 'state', seed);
  end
end

function delete(varargin)
  for file = varargin(cellfun('isclass', varargin, 'char'))
    unlink(file{1});
  end
  if ~ischar(varargin{1})
    close(varargin{1});
  end
end

function map = parula(varargin)
  map = viridis(varargin{:});
end

function handles = recreo_object(handles)
  % A plain number fits in any array. For a program that writes handle.Property, a class takes the place of this.
end
