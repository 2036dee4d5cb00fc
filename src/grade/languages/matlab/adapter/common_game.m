% The dice and the keyboard of a whole game, in both interpreters. grade/running/listener.hpp describes the events.

function recreo_play(main, results, given)
  % What a game's function returns counts as printed, after the name of each result.
  values = cell(size(results));
  [values{1:numel(results)}] = main(given{:});
  cellfun(@recreo_show, results, values);
end

function recreo_show(name, value)
  value = recreo_plain(value);
  if isstruct(value) && isscalar(value)
    cellfun(@recreo_show, fieldnames(value), struct2cell(value));
  elseif iscell(value)
    cellfun(@(part) recreo_show(name, part), value);
  elseif ischar(value)
    fprintf('%s: %s\n', name, value);
  elseif isnumeric(value) || islogical(value)
    fprintf('%s:%s\n', name, sprintf(' %g', value));
  end
end

function exit(varargin)
  recreo_stop();
end

function value = input(prompt, as_text)
  fprintf(strrep(recreo_plain(prompt), '%', '%%'));
  reply = recreo_ask('ask', []);
  value = reply(2:end);
  if isempty(value) && nargin > 1
    value = '';
  elseif isempty(value)
    value = [];
  elseif nargin < 2 && ~any(isletter(value))
    % A word is taken as if it had been typed in quotes.
    value = str2num(value);
  end
end

function pause(varargin)
  if nargin == 0
    recreo_tell('pause', [], []);
  end
end

function key = waitforbuttonpress()
  pause();
  key = 1;
end

function choice = menu(title, varargin)
  options = cellfun(@(given) reshape(recreo_texts(given), 1, []), varargin, 'UniformOutput', false);
  options = [options{:}];
  recreo_message(title);
  for k = 1:numel(options)
    fprintf('%d. %s\n', k, recreo_plain(options{k}));
  end
  choice = str2double(input('', 's'));
  if ~any(choice == 1:numel(options))
    choice = 1;
  end
end

function answers = inputdlg(prompts, varargin)
  answers = cellfun(@(prompt) input(prompt, 's'), reshape(recreo_texts(prompts), [], 1), 'UniformOutput', false);
end

function state = rng(varargin)
  if nargout > 0
    state = struct();
  end
end

function quantiles = recreo_draws(low, count, shape)
  if isempty(shape)  % most draws, and so worth a short way
    quantiles = str2double(recreo_ask('draw', [low, count]));
    return
  end
  quantiles = zeros(shape{cellfun('isreal', shape) & ~cellfun('isclass', shape, 'char')});
  for k = 1:numel(quantiles)
    quantiles(k) = str2double(recreo_ask('draw', [low, count], k > 1));
  end
end

function values = rand(varargin)
  % rand('seed', 1) is the old way to give a seed, and draws nothing.
  if nargin == 0 || ~ischar(recreo_plain(varargin{1}))
    values = recreo_draws(0, 0, varargin);
  end
end

function values = randi(ends, varargin)
  low = 1;
  count = double(ends);
  if numel(ends) == 2
    low = double(ends(1));
    count = double(ends(2)) - low + 1;
  end
  if ~isscalar(count) || ~(count >= 1) || any(ends ~= fix(ends))
    error('recreo:range', 'randi: the range must be of whole numbers, the lowest first');
  end
  values = low + floor(recreo_draws(low, count, varargin) * count);
end

function order = randperm(count, wanted)
  % One draw decides the order. Up to six items are only rotated, so that any one place serves as a fair die.
  quantile = str2double(recreo_ask('shuffle', [1, count]));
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
  if nargin > 1
    order = order(1:wanted);
  end
end
