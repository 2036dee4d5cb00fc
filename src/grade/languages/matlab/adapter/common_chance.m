% The draws of a whole game, in both interpreters. grade/running/listener.hpp describes the events.

function quantiles = recreo_draws(kind, fields, shape)
  % With one argument it starts from that seed, which is empty for one that differs from game to game.
  persistent seeding  % the fields SEED and STEP
  if nargin == 1
    mlock();
    seeding = [kind, zeros(size(kind))];
  elseif isempty(shape) && isempty(seeding)  % most draws, and so worth a short way
    quantiles = str2double(recreo_ask(kind, fields));
  else
    quantiles = zeros(shape{:});
    for k = 1:numel(quantiles)
      quantiles(k) = str2double(recreo_ask(kind, [fields, seeding], k > 1));
      if ~isempty(seeding)
        seeding(2) = seeding(2) + 1;
      end
    end
  end
end

function recreo_seed(seed)
  if isnumeric(seed) && isscalar(seed) && recreo_has_fixed_seeds()
    seed = floor(double(seed));
    recreo_mark('seed', seed);
    recreo_draws(seed);
  else
    recreo_draws([]);
  end
end

function settings = rng(seed, varargin)
  if nargout > 0
    settings = recreo_generator();
  end
  if nargin == 0
    return
  end
  seed = recreo_plain(seed);
  if ischar(seed) && ~strcmpi(seed, 'shuffle')  % 'default', or the name of a generator
    seed = 0;
  end
  recreo_seed(seed);
end

function values = rand(varargin)
  if nargin == 0
    values = recreo_draws('draw', [0, 0], {});
  elseif all(cellfun('isclass', varargin, 'double'))
    values = recreo_draws('draw', [0, 0], varargin);
  elseif ~any(strcmpi(recreo_plain(varargin{1}), {'seed', 'state', 'twister'}))
    [shape, type] = recreo_shape(varargin);
    values = cast(recreo_draws('draw', [0, 0], shape), type);
  elseif nargin == 1  % the old ways to read the generator's state, and to set it
    values = zeros(35, 1);
  else
    recreo_seed(varargin{2});
  end
end

function values = randn(varargin)
  if nargin == 2 && ischar(recreo_plain(varargin{1}))  % the old way to seed it, apart from rand
    return
  end
  values = sqrt(-2 * log(rand(varargin{:}))) .* cos(2 * pi * rand(varargin{:}));
end

function values = randi(ends, varargin)
  low = 1;
  count = double(ends);
  if numel(ends) == 2
    low = double(ends(1));
    count = double(ends(2)) - low + 1;
  end
  if ~isscalar(count) || ~(count >= 1) || any(ends ~= fix(ends))
    recreo_mistake('randi: the range must be of whole numbers, the lowest first');
  end
  if nargin == 1 || all(cellfun('isclass', varargin, 'double'))
    values = low + floor(recreo_draws('draw', [low, count], varargin) * count);
  else
    [shape, type] = recreo_shape(varargin);
    values = cast(randi(ends, shape{:}), type);
  end
end

function [shape, type] = recreo_shape(given)
  % The sizes, and the class that follows them as a name, or as 'like' and a value.
  given = [recreo_plain(given), {'double'}];
  count = find(cellfun('isclass', given, 'char'), 1) - 1;
  shape = cellfun(@double, given(1:count), 'UniformOutput', false);
  type = given{count + 1};
  if strcmpi(type, 'like')
    type = class(given{count + 2});
  end
end

function order = randperm(count, wanted)
  if nargin < 2
    wanted = count;
  end
  if ~isscalar(count) || count ~= fix(count) || wanted > count
    recreo_mistake('randperm: N must be one whole number, and K no greater');
  end
  count = double(count);
  if recreo_needs_true_odds()
    left = 1:count;
    order = zeros(1, wanted);
    for k = 1:wanted
      place = randi(numel(left));
      order(k) = left(place);
      left(place) = [];
    end
    return
  end
  % One draw decides the order. Up to six items are only rotated, so that any one place serves as a fair die.
  quantile = recreo_draws('shuffle', [1, count], {});
  order = mod(floor(quantile * count) + (0:count - 1), count) + 1;
  if count > 6
    % The rest is shuffled by a generator of our own, so that both interpreters play the same games.
    state = floor(quantile * 1e9) + 1;
    for last = count:-1:3
      state = mod(state * 48271, 2147483647);
      other = 2 + mod(state, last - 1);
      order([last, other]) = order([other, last]);
    end
  end
  order = order(1:wanted);
end
