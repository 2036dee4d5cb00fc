% Functions of MATLAB that Octave lacks. Each refuses the forms that it would not get right.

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

function n = height(x)
  n = size(x, 1);
end

function n = width(x)
  n = size(x, 2);
end

function [values, places] = maxk(x, k, varargin)
  [values, places] = recreo_first(x, k, 'descend', varargin{:});
end

function [values, places] = mink(x, k, varargin)
  [values, places] = recreo_first(x, k, 'ascend', varargin{:});
end

function [values, places] = recreo_first(x, k, order, dimension)
  if nargin < 4
    dimension = max([1, find(size(x) ~= 1, 1)]);
  end
  if any(isnan(x(:)))
    recreo_lacks('maxk');
  end
  [values, places] = sort(x, dimension, order);
  first = repmat({':'}, 1, ndims(x));
  first{dimension} = 1:min(k, size(x, dimension));
  [values, places] = deal(values(first{:}), places(first{:}));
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

function found = matches(text, patterns, varargin)
  [text, patterns] = recreo_comparable(text, patterns, varargin{:});
  found = ismember(text, patterns);
end

function [text, patterns] = recreo_comparable(text, patterns, ~, ignore_case)
  [text, patterns] = deal(recreo_texts(text), recreo_texts(patterns));
  if nargin == 4 && ignore_case
    [text, patterns] = deal(lower(text), lower(patterns));
  end
end

function texts = recreo_texts(text)
  % As cellstr, which drops the spaces at the end.
  texts = text;
  if ~iscell(text)
    texts = {text};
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

function text = append(varargin)
  parts = cellfun(@recreo_texts, varargin, 'UniformOutput', false);
  text = strcat(parts{:});
  if ~any(cellfun('isclass', varargin, 'cell'))
    text = text{1};
  end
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

function yes = isStringScalar(x)
  yes = isstring(x) && isscalar(x);
end

function text = convertStringsToChars(text)
  % A string has become characters on its way here.
end

function [counts, edges] = histcounts(x, edges)
  if isscalar(edges)
    recreo_lacks('histcounts');
  end
  counts = histc(x(:)', edges);
  counts = [counts(1:end - 2), sum(counts(end - 1:end))];
end

function sample = randsample(population, k, with_replacement)
  if isscalar(population)
    population = (1:population)';
  end
  if nargin == 3 && with_replacement
    sample = population(randi(numel(population), 1, k));
  else
    sample = population(randperm(numel(population), k));
  end
end

function x = unidrnd(highest, varargin)
  x = randi(highest, varargin{:});
end

function distances = pdist2(a, b, metric)
  apart = abs(permute(a, [1 3 2]) - permute(b, [3 1 2]));
  if nargin < 3 || strcmp(metric, 'euclidean')
    distances = sqrt(sum(apart .^ 2, 3));
  elseif strcmp(metric, 'cityblock')
    distances = sum(apart, 3);
  else
    recreo_lacks('pdist2');
  end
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
