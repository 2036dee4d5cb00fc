% Functions of MATLAB that both interpreters lack. Each refuses the forms that it would not get right.

function recreo_lacks(name)
  error('recreo:lacks', '%s', name);
end

function value = recreo_plain(value)
  % A string as characters, and several as a cell of them.
  if isa(value, 'string')
    value = cellstr(value);
    if isscalar(value)
      value = value{1};
    end
  elseif iscell(value)
    for k = find(cellfun('isclass', value(:)', 'string'))
      value{k} = recreo_plain(value{k});
    end
  end
end

function texts = recreo_texts(text)
  % Like cellstr, but it keeps the spaces at the end.
  texts = recreo_plain(text);
  if ~iscell(texts)
    texts = {texts};
  end
end

function text = recreo_answer(value)
  % What a student's function returned, as text.
  value = recreo_plain(value);
  if isempty(value)
    text = '';
  elseif ischar(value) && isrow(value)
    text = value;
  elseif iscell(value) && isscalar(value) && ischar(value{1})
    text = reshape(value{1}, 1, []);
  elseif ~(isnumeric(value) || islogical(value) || ischar(value)) || ~ismatrix(value) || numel(value) >= 20
    text = class(value);
  elseif ischar(value)  % which numbl's mat2str refuses
    text = sprintf('["%s"]', strjoin(cellstr(value)', '";"'));
  else
    text = mat2str(value);
  end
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

function text = append(varargin)
  text = {''};
  for k = 1:nargin
    text = recreo_pairwise(@horzcat, text, recreo_texts(varargin{k}));
  end
  if any(cellfun('isclass', varargin, 'string'))
    text = string(text);
  elseif ~any(cellfun('isclass', varargin, 'cell'))
    text = text{1};
  end
end

function result = recreo_pairwise(operation, a, b)
  % Of two cells, which are expanded as the operands of + are.
  if ~(isscalar(a) && isscalar(b))
    [in_a, in_b] = deal(reshape(1:numel(a), size(a)), reshape(1:numel(b), size(b)));
    [a, b] = deal(reshape(a(in_a + 0 * in_b), size(in_a + in_b)), reshape(b(in_b + 0 * in_a), size(in_a + in_b)));
  end
  result = cellfun(operation, a, b, 'UniformOutput', false);
end

function yes = isStringScalar(x)
  yes = isstring(x) && isscalar(x);
end

function text = convertStringsToChars(text)
  text = recreo_plain(text);
end

function [counts, edges] = histcounts(x, edges, varargin)
  if nargin == 3 && strcmpi(edges, 'BinEdges')
    edges = varargin{1};
  elseif nargin ~= 2 || numel(edges) < 2
    recreo_lacks('histcounts');
  end
  edges = edges(:)';
  counts = zeros(1, numel(edges) - 1);
  for k = 1:numel(counts)
    counts(k) = sum(x(:) >= edges(k) & x(:) < edges(k + 1));
  end
  counts(end) = counts(end) + sum(x(:) == edges(end));
end

function values = randsample(items, wanted, replace, varargin)
  if nargin > 3
    recreo_lacks('randsample');
  end
  if isscalar(items) && isnumeric(items)
    items = (1:items)';
  end
  if wanted == 1 || (nargin > 2 && replace)
    values = items(randi(numel(items), 1, wanted));
  else
    values = items(randperm(numel(items), wanted));
  end
end

function values = unidrnd(most, varargin)
  values = randi(most, varargin{:});
end

function distances = pdist2(a, b, metric)
  apart = abs(permute(a, [1 3 2]) - permute(b, [3 1 2]));
  if nargin < 3 || strcmp(metric, 'euclidean')
    distances = sqrt(sum(apart .^ 2, 3));
  elseif strcmp(metric, 'cityblock')
    distances = sum(apart, 3);
  elseif strcmp(metric, 'chebychev')
    distances = max(apart, [], 3);
  else
    recreo_lacks('pdist2');
  end
end
