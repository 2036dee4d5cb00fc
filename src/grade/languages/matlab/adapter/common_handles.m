% Graphics handles in both interpreters. Nothing is drawn, and a handle only keeps the properties that it is given.

function handles = recreo_handles(count, kind)
  % A cell of new ones, for a function's results. One of the kind 'found' stands for objects that we do not know.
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
  % a struct, 'peek' one property or [], and 'put' stores one. Nothing that this calls may come back to it, as numbl
  % saves persistent variables only on return.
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
  result = [];
  if nargin == 2
    result = object;
  elseif nargin == 4
    object.(name) = value;
    objects{place} = object;
  elseif isfield(object, name)
    result = object.(name);
  end
end

function recreo_changed(handle, before, name, value)
  % common_figures.m replaces this, to hear of each property that is set.
end

function set(handles, varargin)
  if mod(nargin, 2) == 0 || any(cellfun('isclass', varargin(1:2:end), 'cell'))
    recreo_lacks('set');
  end
  given = recreo_plain(varargin);
  for handle = reshape(recreo_number(handles), 1, [])
    for k = 1:2:numel(given)
      before = recreo_properties('all', handle);
      recreo_properties('put', handle, lower(given{k}), given{k + 1});
      recreo_changed(handle, before, lower(given{k}), given{k + 1});
    end
  end
end

function value = get(handle, name)
  if nargin < 2 || iscell(name) || ~isscalar(double(handle))
    recreo_lacks('get');
  end
  object = recreo_properties('all', recreo_number(handle));
  name = lower(char(name));
  if isfield(object, name)
    value = object.(name);
  elseif any(strcmp(name, {'title', 'xlabel', 'ylabel', 'label', 'xaxis', 'yaxis'}))
    value = recreo_object(recreo_properties('new', name));
  elseif any(strcmp(name, {'parent', 'children'}))
    value = recreo_object(recreo_properties('new', 'found'));
  elseif strcmp(name, 'number')
    value = recreo_number(handle);
  elseif strcmp(name, 'screensize')
    value = [1 1 1920 1080];
  elseif strcmp(name, 'currentfigure')
    value = [];
  else
    recreo_lacks(name);
  end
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
