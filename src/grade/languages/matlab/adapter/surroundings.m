% Stands in for a whole program's dice, keyboard and figures, and plays it once for each line that it is sent. Its
% events are described in grade/running/listener.hpp.

function recreo_serve(results, has_persistent)
  mlock();
  fprintf('\x1eready\t\t0\t0\t\n');
  while true
    fflush(stdout);
    command = sscanf(recreo_reply(), '%f')';
    if isempty(command)
      return
    end
    clear('-global');
    if has_persistent
      clear('-functions');
    end
    builtin('rand', 'state', 1);
    randn('state', 1);
    recreo_canvas('reset');
    recreo_lap('begin', command(1));
    arguments = num2cell(command(2:end));
    try
      values = cell(size(results));
      [values{:}] = recreo_main(arguments{:});
      cellfun(@recreo_show, results, values);
      words = recreo_swallowed();
    catch failure
      words = recreo_failure(failure);
    end
    ending = recreo_lap('ending');
    if isempty(ending)
      ending = sprintf('%s\t\t0\t0\t%s', merge(isempty(words), 'finished', 'crashed'), words);
    end
    fprintf('\x1e%s\n', ending);
  end
end

function line = recreo_reply()
  % fgetl would wait for the line after this one; fscanf does not.
  line = fscanf(stdin, " %[^\n]", 1);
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

function site = recreo_site()
  mlock();
  persistent folder = getenv('RECREO_CODE');
  stack = dbstack(2);
  stack = stack(strncmp({stack.file}, folder, numel(folder)));
  if isempty(stack)
    site = "\t0\t0";
  else
    site = sprintf('%s\t%d\t%d', stack(1).file(numel(folder) + 1:end), stack(1).line, stack(min(2, end)).line);
  end
end

function reply = recreo_ask(kind, fields)
  fprintf('\x1e%s\t%s\t%s\n', kind, recreo_site(), fields);
  fflush(stdout);
  reply = fscanf(stdin, " %[^\n]", 1);
  if isempty(reply) || reply(1) == '!'
    recreo_lap('stop');
  end
  recreo_lap('event');
end

function result = recreo_lap(action, seconds)
  % Every `while` of the student's calls this, which is how an endless one is found, with its line. It also ends a
  % game whose own `catch` has swallowed the first request.
  persistent laps = 0;
  persistent since = 0;
  persistent patience = 0;
  persistent ending = '';
  result = true;
  if nargin == 0
    laps += 1;
    if laps == 50
      since = cputime();
    elseif laps > 50 && mod(laps, 50) == 0 && isempty(ending) && cputime() - since > patience
      ending = sprintf('endless\t%s\t', recreo_site());
    end
  elseif action(1) == 'e' && action(2) == 'v'
    laps = 0;
  elseif strcmp(action, 'begin')
    mlock();
    [laps, patience, ending] = deal(0, seconds, '');
  elseif strcmp(action, 'stop')
    ending = "finished\t\t0\t0\t";
  else
    result = ending;
    return
  end
  if ~isempty(ending)
    error('recreo:stop', 'stop');
  end
end

function exit(varargin)
  recreo_lap('stop');
end

function quit(varargin)
  recreo_lap('stop');
end

function value = input(prompt, as_text)
  fprintf('%s', do_string_escapes(prompt));
  value = recreo_ask('ask', '')(2:end);
  if isempty(value)
    value = merge(nargin > 1, '', []);
  elseif nargin < 2 && ~any(isalpha(value))
    % A word is taken as if it had been typed in quotes.
    value = str2num(value);
  end
end

function pause(varargin)
  if nargin == 0
    fprintf('\x1epause\t\t0\t0\n');
  end
end

function key = waitforbuttonpress()
  pause();
  key = 1;
end

function key = kbhit(varargin)
  pause();
  key = "\n";
end

function choice = menu(title, varargin)
  options = [varargin(cellfun('isclass', varargin, 'cell')){:}, varargin(cellfun('isclass', varargin, 'char'))];
  listed = [num2cell(1:numel(options)); options];
  fprintf('%s\n', title);
  fprintf('%d. %s\n', listed{:});
  choice = str2double(input('', 's'));
  if ~any(choice == 1:numel(options))
    choice = 1;
  end
end

function answers = inputdlg(prompts, varargin)
  answers = cellfun(@(prompt) input(prompt, 's'), cellstr(prompts)(:), 'UniformOutput', false);
end

function state = rng(varargin)
  if nargout > 0
    state = struct();
  end
end

function quantiles = recreo_draws(low, count, shape)
  quantiles = zeros(shape{cellfun('isreal', shape) & ~cellfun('isclass', shape, 'char')});
  fields = sprintf('%d\t%d', low, count);
  for k = 1:numel(quantiles)
    quantiles(k) = str2double(recreo_ask('draw', fields));
  end
end

function values = rand(varargin)
  % With a word first, it is the old way to give a seed.
  if nargin == 0 || ~ischar(varargin{1})
    values = recreo_draws(0, 0, varargin);
  end
end

function values = randi(ends, varargin)
  if isscalar(ends)
    ends = [1 ends];
  end
  count = double(ends(2) - ends(1) + 1);
  if numel(ends) ~= 2 || ~(count >= 1) || any(ends ~= fix(ends))
    error('recreo:range', 'randi: the range must be of whole numbers, the lowest first');
  end
  values = ends(1) + floor(recreo_draws(ends(1), count, varargin) * count);
end

function values = unidrnd(most, varargin)
  values = randi(most, varargin{:});
end

function order = randperm(count, wanted)
  % One draw decides it all. A few items are only turned round, which makes each place a fair die.
  quantile = str2double(recreo_ask('shuffle', sprintf('1\t%d', count)));
  order = mod(floor(quantile * count) + (0:count - 1), count) + 1;
  if count > 6
    % The lab shuffles in just this way, so that both play the same games.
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

function values = randsample(items, wanted, replace)
  if isscalar(items)
    items = 1:items;
  end
  if wanted == 1 || (nargin > 2 && replace)
    values = items(randi(numel(items), 1, wanted));
  else
    values = items(randperm(numel(items), wanted));
  end
end
