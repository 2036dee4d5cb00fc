% Functions of MATLAB's that numbl lacks. Each is given to a program that mentions it, as a file of its own. A use
% that is not covered here ends in an error, which makes the verdict unknown.

function n = height(x)
  n = size(x, 1);
end

function n = width(x)
  n = size(x, 2);
end

function [values, places] = maxk(x, k, varargin)
  if nargin > 2 || ~isvector(x)
    error('maxk');
  end
  [values, places] = sort(x, 'descend');
  values = values(1:min(k, end));
  places = places(1:min(k, end));
end

function [values, places] = mink(x, k, varargin)
  if nargin > 2 || ~isvector(x)
    error('mink');
  end
  [values, places] = sort(x);
  values = values(1:min(k, end));
  places = places(1:min(k, end));
end

function found = matches(text, patterns, varargin)
  if nargin > 2
    error('matches');
  end
  found = ismember(cellstr(text), cellstr(patterns));
end

function text = append(varargin)
  text = varargin{1};
  for k = 2:nargin
    if ischar(text) && ischar(varargin{k})
      text = [text, varargin{k}];
    else
      text = string(text) + string(varargin{k});
    end
  end
end

function yes = isStringScalar(x)
  yes = isstring(x) && isscalar(x);
end

function text = convertStringsToChars(text)
  if isstring(text) && isscalar(text)
    text = char(text);
  elseif isstring(text)
    text = cellstr(text);
  end
end

function yes = isletter(text)
  yes = isstrprop(text, 'alpha');
end

function display(value)
  disp(value);
end

function seconds = cputime()
  seconds = now * 86400;
end

function handles = gobjects(varargin)
  handles = zeros(varargin{:});
end

function clearvars(varargin)
  if ~any(strncmp(varargin, '-', 1))
    evalin('caller', strjoin([{'clear'}, varargin], ' '));
  end
end

function [counts, edges] = histcounts(x, edges, varargin)
  if nargin == 3 && strcmpi(edges, 'BinEdges')
    edges = varargin{1};
  elseif nargin ~= 2 || numel(edges) < 2
    error('histcounts');
  end
  edges = edges(:)';
  counts = zeros(1, numel(edges) - 1);
  for k = 1:numel(counts)
    counts(k) = sum(x(:) >= edges(k) & x(:) < edges(k + 1));
  end
  counts(end) = counts(end) + sum(x(:) == edges(end));
end

function [counts, centres] = hist(x, centres)
  if nargin < 2 || isscalar(centres)
    error('hist');
  end
  centres = centres(:)';
  edges = [-Inf, (centres(1:end - 1) + centres(2:end)) / 2, Inf];
  counts = zeros(size(centres));
  for k = 1:numel(counts)
    counts(k) = sum(x(:) > edges(k) & x(:) <= edges(k + 1));
  end
  if nargout == 0
    bar(counts);
  end
end

function distances = pdist2(a, b, metric)
  if nargin < 3
    metric = 'euclidean';
  end
  distances = zeros(size(a, 1), size(b, 1));
  for k = 1:size(b, 1)
    apart = abs(a - b(k, :));
    switch char(metric)
      case 'euclidean'
        distances(:, k) = sqrt(sum(apart .^ 2, 2));
      case 'cityblock'
        distances(:, k) = sum(apart, 2);
      case 'chebychev'
        distances(:, k) = max(apart, [], 2);
      otherwise
        error('pdist2');
    end
  end
end

function values = unidrnd(most, varargin)
  values = randi(most, varargin{:});
end

function values = randsample(items, wanted, replace, varargin)
  if nargin > 3
    error('randsample');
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

function values = datasample(items, wanted, varargin)
  if nargin > 2 || ~isvector(items)
    error('datasample');
  end
  values = items(randi(numel(items), 1, wanted));
end

function values = load(file, varargin)
  if nargout == 0 || nargin > 1 || ~endsWith(file, {'.txt', '.csv', '.dat'})
    error('load');
  end
  values = str2num(strrep(strtrim(fileread(file)), newline, ';'));
end

function values = csvread(file, varargin)
  if nargin > 1
    error('csvread');
  end
  values = readmatrix(file);
end

function values = dlmread(file, varargin)
  if nargin > 2
    error('dlmread');
  end
  values = readmatrix(file);
end
