% Functions of MATLAB that both interpreters lack. Each refuses the forms that it would not get right.

function recreo_lacks(name)
  error('recreo:lacks', '%s', name);
end

function recreo_mistake(message)
  % For a call that MATLAB refuses too. No other error in our functions is held against the student.
  error('recreo:mistake', '%s', message);
end

function value = recreo_option(options, name, value)
  % What follows `name` among the options, or else `value`.
  found = find(strcmpi(options(1:end - 1), name), 1, 'last');
  if ~isempty(found)
    value = options{found + 1};
  end
end

function state = recreo_switch(name, state)
  % Each is 'on' until it is turned 'off'. With no argument, all are on again.
  persistent off
  if nargin == 0 || ~iscell(off)
    mlock();
    off = {};
  end
  if nargin == 1
    states = {'on', 'off'};
    state = states{1 + any(strcmp(off, name))};
  elseif nargin == 2
    off = off(~strcmp(off, name));
    if strcmp(state, 'off')
      off{end + 1} = name;
    end
  end
end

function settings = recreo_warning(varargin)
  % The student's own warnings are on the screen, and so count as printed. The interpreter's stay off.
  given = recreo_plain(varargin);
  name = 'all';
  is_switch = nargin == 0 || any(strcmp(given{1}, {'on', 'off', 'query'}));
  if is_switch && nargin > 1
    name = given{2};
  end
  if nargout > 0
    settings = struct('identifier', name, 'state', recreo_switch(name));
  end
  if nargin == 0 || strcmp(given{1}, 'query')
    return
  elseif isstruct(given{1})
    recreo_switch(given{1}(1).identifier, given{1}(1).state);
  elseif is_switch
    recreo_switch(name, given{1});
  elseif strcmp(recreo_switch('all'), 'on') && ~isempty(given{1})
    has_identifier = nargin > 1 && ~isempty(regexp(given{1}, '^[\w-]+(:[\w-]+)+$', 'once'));
    if nargin == 1  % a message alone is no format
      fprintf('Warning: %s\n', given{1});
    elseif strcmp(recreo_switch(given{1}), 'on')
      fprintf('Warning: %s\n', sprintf(given{1 + has_identifier:end}));
    end
  end
end

function settings = recreo_generator()
  settings = struct('Type', 'twister', 'Seed', 0, 'State', zeros(625, 1));
end

function [status, output] = recreo_system(command, varargin)
  % The student's shell is not here. Windows' `pause` waits for a key, and the others only dress the console or wait.
  name = lower(strtok(recreo_plain(command), ' >'));
  if strcmp(name, 'pause')
    pause();
  elseif ~any(strcmp(name, {'chcp', 'clear', 'cls', 'color', 'mode', 'sleep', 'timeout', 'title'}))
    recreo_lacks('system');
  end
  if nargout > 0
    [status, output] = deal(0, '');
  end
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

function values = randsample(items, wanted, replace, weights)
  if isscalar(items) && isnumeric(items)
    items = (1:items)';
  end
  if nargin < 4
    weights = [];
  end
  values = items(recreo_sample(numel(items), wanted, nargin > 2 && replace, weights));
end

function [values, places] = datasample(items, wanted, varargin)
  options = recreo_plain(varargin);
  names = options(1:2:end);
  if ~ismatrix(items) || mod(nargin, 2) == 1 || ~all(strcmpi(names, 'Replace') | strcmpi(names, 'Weights'))
    recreo_lacks('datasample');
  end
  is_row = size(items, 1) == 1;
  places = recreo_sample(size(items, 1 + is_row), wanted, recreo_option(options, 'Replace', true), ...
                         recreo_option(options, 'Weights', []));
  if is_row
    values = items(places);
  else
    values = items(places, :);
  end
end

function places = recreo_sample(count, wanted, replace, weights)
  replace = replace || wanted == 1;
  if isempty(weights) && replace
    places = randi(count, 1, wanted);
  elseif isempty(weights)
    places = randperm(count, wanted);
  elseif replace && numel(weights) == count
    places = 1 + sum(cumsum(weights(:)) / sum(weights) < rand(1, wanted), 1);
  else
    recreo_lacks('Weights');
  end
end

function values = unidrnd(most, varargin)
  if ~isscalar(most)
    recreo_lacks('unidrnd');  % to randi, two numbers are a range
  end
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
