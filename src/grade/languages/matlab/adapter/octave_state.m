% Finds the small whole numbers that a program holds, as the `state` of grade/running/listener.hpp, with the names
% that web/lab/worker/matlab/state.ts gives them. Every statement is slow in Octave, so these work on all the
% variables at once, and what depends only on their names and sizes is worked out once.

function event = recreo_state(stack, given_scripts)
  % `stack` begins with the caller. A watched game begins with a call that gives the names of the student's scripts.
  persistent scripts routes layouts known_routes known_layouts labels told
  if nargin == 2
    if isempty(known_routes)
      mlock();
      [scripts, known_routes, known_layouts, labels, told] = deal(given_scripts, {''}, {''}, {}, zeros(0, 1));
    end
    told(:) = NaN;
    return
  end

  calls = [stack.name];
  place = find(strcmp(calls, known_routes), 1);
  if isempty(place)
    known_routes{end + 1} = calls;
    place = numel(known_routes);
    routes{place} = recreo_route(stack, scripts);
  end
  [steps, scopes, key] = routes{place}{:};
  evalin('caller', recreo_visit([], [], steps));
  frames = recreo_visit();
  if numel(who('global'))
    frames(:, end + 1) = recreo_globals();
  end
  values = [{}, frames{2, :}];
  key = [key, frames{1, :}];
  parts = {};
  if any(cellfun('isclass', values, 'struct') | cellfun('isclass', values, 'cell'))
    [values, parts, shapes] = recreo_parts(values);
    key = [key, shapes];
  end

  counts = cellfun('numel', values);
  is_number = cellfun('isreal', values) & ~cellfun('isclass', values, 'char') & counts;
  key = [key, char(48 + [is_number, min(counts, 9), cellfun('size', values, 1) .* (counts & counts <= 8)])];
  place = find(strcmp(key, known_layouts), 1);
  if isempty(place)
    known_layouts{end + 1} = key;
    place = numel(known_layouts);
    [layouts{place}, labels] = recreo_layout(scopes, frames, values, parts, is_number, labels);
    told(end + 1:numel(labels), 1) = NaN;
  end
  [long, places, slots] = layouts{place}{:};

  for k = long
    values{k} = values{k}(end);
  end
  values = cellindexmat(values(is_number), ':');
  if ~all(cellfun('isclass', values, 'double') | cellfun('islogical', values))
    values = cellfun(@double, values, 'UniformOutput', false);  % or the narrowest class would cut the others
  end
  numbers = full(vertcat(counts', values{:})(places));
  is_new = numbers ~= told(slots) & numbers == fix(numbers) & abs(numbers) < 1e6;
  event = '';
  if any(is_new)
    slots = slots(is_new);
    told(slots) = numbers(is_new);
    event = sprintf(["\036state\t\t0\t0\t", labels{slots}, "\n"], told(slots));
  end
end

function route = recreo_route(stack, scripts)
  % The steps of code that lead to each of the student's frames and show it to recreo_visit, the scopes of those
  % frames, and a key for them. Of a function that calls itself, the innermost call counts.
  folder = getenv('RECREO_CODE');
  stems = regexprep({stack.file}, '^.*/|\.m$', '');
  is_theirs = strncmp({stack.file}, folder, numel(folder)) & ismember(stems, ostrsplit(getenv('RECREO_FILES'), ' '));
  % `run` starts its script in the frame of its own caller.
  is_passed = is_theirs | ~strcmp(stems, 'run');
  names = {stack(is_passed).name};
  places = find(is_theirs(is_passed) & cellfun('isempty', strfind(names, '@')));
  % StudentCode adds `_` to a name that is taken.
  owners = regexprep(names, '^.*>|_+$', '');
  % A script has the variables of whatever called it.
  outer = '';
  for k = fliplr(places)
    if any(strcmp(names{k}, scripts))
      owners{k} = outer;
    end
    outer = owners{k};
  end
  [steps, scopes, last] = deal({}, {}, 0);
  for k = places
    % The quotes double with each frame that is passed over, so there is a limit.
    if k - last <= 10 && ~any(strcmp(owners{k}, scopes))
      % Code that gave a result would set `ans`, and two statements would change the frame's line. It goes through
      % `builtin` as a variable may well be called `who`.
      step = 'builtin("eval",recreo_visit(builtin("who")))';
      for passed = last + 2:k
        step = ['builtin("evalin","caller",''', strrep(step, '''', ''''''), ''')'];
      end
      steps{end + 1} = step;
      scopes{end + 1} = owners{k};
      last = k;
    end
  end
  % The last scope is that of the globals.
  route = {[steps, {''}], [scopes, {''}], sprintf('%s:', scopes{:})};
end

function result = recreo_visit(names, values, given_steps)
  % Given the steps of a route, and then the names and the values of each frame in turn, it gives the code to run
  % next. With no argument it gives a column for each frame, with a list of the names and a cell of the values. It
  % then forgets them, or the student's arrays would be copied when they change.
  persistent steps frames count
  switch nargin
    case 1
      list = sprintf('%s ', names{:});
      result = ['builtin("evalin","caller",recreo_visit("', list, ';",{', list, '}))'];
    case 2
      frames(:, ++count) = {names; values};
      result = steps{count + 1};
    case 3
      steps = given_steps;
      frames = cell(2, 0);
      count = 0;
      result = steps{1};
    otherwise
      result = frames;
      frames = [];
  end
end

function recreo_frame = recreo_globals()
  recreo_list = sprintf('%s ', who('global'){:});
  eval(['global ', recreo_list, '; recreo_frame = {recreo_list; {', recreo_list, '}};']);
end

function [values, parts, shapes] = recreo_parts(values)
  % Adds what is in the structs and cells, three deep. `parts` has the place of each that was opened, with its fields.
  parts = {};
  shapes = '';
  first = 1;
  for depth = 1:3
    level = values(first:end);
    boxes = first - 1 + find(cellfun('isclass', level, 'struct') | cellfun('isclass', level, 'cell'));
    if isempty(boxes)
      return
    end
    first = numel(values) + 1;
    for k = boxes
      box = values{k};
      if numel(box) > 8
        box = box(end);
      end
      fields = {};
      if isstruct(box)
        fields = __fieldnames__(box);
        box = struct2cell(box);
      end
      values = [values, box(:)'];
      parts(:, end + 1) = {k; fields};
      shapes = [shapes, sprintf('(%d', k), sprintf(',%s', fields{:})];
    end
  end
end

function [layout, labels] = recreo_layout(scopes, frames, values, parts, is_number, labels)
  % Which `values` are too long to be read whole; and for each number to report, its place among the counts and
  % the items of all the values, and that of its label, which is a format.
  [names, owners] = deal({});
  for k = 1:columns(frames)
    names = [names, regexp(frames{1, k}, '\w+', 'match')];
    owners(end + 1:numel(names)) = scopes(k);
  end
  for part = parts
    [k, fields] = part{:};
    if iscell(values{k})
      inner = recreo_items_of(names{k}, values{k}, '{}');
    else
      inner = {};
      for item = merge(isscalar(values{k}), names(k), recreo_items_of(names{k}, values{k}, '()'))
        inner = [inner, cellfun(@(field) [item{1}, '.', field], fields', 'UniformOutput', false)];
      end
    end
    names = [names, inner];
    owners(end + 1:numel(names)) = owners(k);
  end

  counts = cellfun('numel', values);
  ends = numel(values) + cumsum(is_number .* merge(counts > 8, 1, counts));
  is_list = is_number | cellfun('isclass', values, 'struct') | cellfun('isclass', values, 'cell');
  % A field may have any name at all, and only a plain one is safe in a format.
  is_shown = cellfun(@(name) all(name < 128), names);
  is_shown(is_shown) = cellfun('isempty', regexp(names(is_shown), '^(ans(\W|$)|recreo_|_)|[^\w.(){},]', 'once'));
  [places, slots] = deal(zeros(0, 1));
  for k = find(is_list & counts & is_shown)
    shown = {};
    at = [];
    if is_number(k) && counts(k) == 1
      [shown, at] = deal(names(k), ends(k));
    elseif is_number(k)
      shown = recreo_items_of(names{k}, values{k}, '()');
      at = ends(k) - numel(shown) + 1:ends(k);
    end
    if counts(k) > 8
      shown{end + 1} = ['numel(', names{k}, ')'];
      at(end + 1) = k;
    end
    for j = 1:numel(shown)
      label = [owners{k}, "\037", shown{j}, "\037%d\037"];
      slot = find([strcmp(label, labels), true], 1);
      labels{slot} = label;
      if ~any(slots == slot)
        slots(end + 1, 1) = slot;
        places(end + 1, 1) = at(j);
      end
    end
  end
  layout = {find(is_number & counts > 8), places, slots};
end

function items = recreo_items_of(name, value, brackets)
  [count, height] = deal(numel(value), rows(value));
  items = cell(1, count * (count <= 8));
  for k = 1:numel(items)
    if height == 1 || height == count
      index = sprintf('%d', k);
    else
      index = sprintf('%d,%d', mod(k - 1, height) + 1, ceil(k / height));
    end
    items{k} = [name, brackets(1), index, brackets(2)];
  end
  if count > 8
    items = {[name, brackets(1), 'end', brackets(2)]};
  end
end
