% Graphics handles in both interpreters. Nothing is drawn, and a handle only keeps the properties that it is given.

function handles = recreo_handles(count, kind)
  % A cell of new ones, for a function's results.
  handles = cell(1, count);
  for k = 1:count
    handles{k} = recreo_object(recreo_properties('new', kind));
  end
end

function numbers = recreo_number(handles)
  % A figure has its own number, and all else has one past a million.
  numbers = floor(double(handles));
end

function result = recreo_properties(action, handle, name, value)
  % For 'new', `handle` is the type, `name` may be a struct of properties, and the result is a number. 'all' gives such
  % a struct. 'peek' is a 'get' that gives [] for what is unknown, and 'put' is a 'set' that has no other effect.
  persistent objects last blank
  if isempty(last) || strcmp(action, 'reset')
    mlock();
    objects = {};
    last = 1e6;
    blank = struct('type', 'figure', 'position', [1 1 560 420], 'xlim', [0 1], 'ylim', [0 1], 'ydir', 'normal', ...
                   'nextplot', 'replace');
  end
  object = blank;
  is_new = strcmp(action, 'new');
  if is_new
    object.type = handle;
    last = last + 1;
    handle = last;
  end
  % The oldest are forgotten, so that drawing in a loop takes no more and more memory.
  handle = floor(handle);
  place = 1 + 2 * mod(handle, 10000) + (handle >= 1e6);
  if is_new
    if nargin > 2
      for field = fieldnames(name)'
        object.(field{1}) = name.(field{1});
      end
    end
    objects{place} = object;
    result = handle;
    return
  elseif place <= numel(objects) && ~isempty(objects{place})
    object = objects{place};
  end
  if nargin == 2
    result = object;
    return
  end
  name = lower(char(name));
  if nargin == 4
    before = object;
    value = recreo_plain(value);
    object.(name) = value;
    objects{place} = object;
    if strcmp(action, 'set')
      recreo_changed(handle, before, name, value);
    end
  elseif isfield(object, name)
    result = object.(name);
  elseif any(strcmp(name, {'title', 'xlabel', 'ylabel', 'label', 'xaxis', 'yaxis'}))
    result = recreo_object(recreo_properties('new', name));
  elseif any(strcmp(name, {'parent', 'children'}))
    result = recreo_object(recreo_properties('new', 'found'));
  elseif strcmp(name, 'number')
    result = handle;
  elseif strcmp(name, 'screensize')
    result = [1 1 1920 1080];
  elseif strcmp(action, 'peek') || strcmp(name, 'currentfigure')
    result = [];
  else
    recreo_lacks(name);
  end
end

function recreo_changed(handle, before, name, value)
  % common_figures.m replaces this, to hear of each property that is set.
end

function set(handles, varargin)
  if mod(nargin, 2) == 0 || any(cellfun('isclass', varargin(1:2:end), 'cell'))
    recreo_lacks('set');
  end
  for handle = reshape(double(handles), 1, [])
    for k = 1:2:numel(varargin)
      recreo_properties('set', handle, varargin{k}, varargin{k + 1});
    end
  end
end

function value = get(handle, name)
  if nargin < 2 || iscell(name) || ~isscalar(double(handle))
    recreo_lacks('get');
  end
  value = recreo_properties('get', double(handle), name);
end

function handles = gobjects(varargin)
  handles = recreo_object(zeros(varargin{:}));
end

function yes = ishandle(handle)
  yes = (isnumeric(handle) || isobject(handle)) & double(handle) >= 1;
end

function close(varargin)
  % common_figures.m replaces this too. Octave itself calls it as it ends.
end

function map = colormap(varargin)
  if nargout > 0
    map = jet(256);
  end
end

function recreo_message(text, varargin)
  % What a dialog would show counts as printed. Its title may follow the text.
  lines = reshape(cellstr(recreo_plain(text)), 1, []);
  title = recreo_plain(varargin);
  if nargin > 1 && ischar(title{1}) && ~any(strcmpi(title{1}, {'modal', 'non-modal', 'replace'}))
    lines = [title(1), lines];
  end
  fprintf('%s\n', lines{:});
end
