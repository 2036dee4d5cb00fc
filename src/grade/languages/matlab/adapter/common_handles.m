% Graphics handles in both interpreters. Nothing is drawn, and a handle only keeps the properties that it is given.

function handles = recreo_handles(count, kind)
  % A cell of new ones, for a function's results.
  handles = cell(1, count);
  for k = 1:count
    handles{k} = recreo_object(recreo_properties('new', kind));
  end
end

function result = recreo_properties(action, handle, name, value)
  % For 'new', `handle` is the type, and the result a number. 'peek' is a 'get' that gives [] for what is unknown.
  persistent objects last
  if isempty(last)
    mlock();
    objects = {};
    last = 0;
  end
  % The oldest are forgotten, so that drawing in a loop takes no more and more memory.
  kept = 10000;
  if strcmp(action, 'new')
    last = last + 1;
    objects{mod(last, kept) + 1} = struct('type', handle, 'position', [1 1 560 420], 'xlim', [0 1], 'ylim', [0 1]);
    result = last;
    return
  end
  place = mod(floor(handle), kept) + 1;
  if place > numel(objects) || isempty(objects{place})
    objects{place} = struct('type', 'figure');
  end
  name = lower(char(name));
  if strcmp(action, 'set')
    objects{place}.(name) = value;
    recreo_changed(objects{place}.type, name, value);
  elseif isfield(objects{place}, name)
    result = objects{place}.(name);
  elseif any(strcmp(name, {'title', 'xlabel', 'ylabel', 'label', 'xaxis', 'yaxis', 'parent', 'children'}))
    result = recreo_object(recreo_properties('new', name));
  elseif strcmp(name, 'screensize')
    result = [1 1 1920 1080];
  elseif strcmp(action, 'peek') || strcmp(name, 'currentfigure')
    result = [];
  else
    recreo_lacks(name);
  end
end

function recreo_changed(kind, name, value)
  % common_figures.m replaces this, to hear of each property that is set.
end

function set(handles, varargin)
  for handle = reshape(double(handles), 1, [])
    for k = 1:2:numel(varargin) - 1
      recreo_properties('set', handle, varargin{k}, varargin{k + 1});
    end
  end
end

function value = get(handle, name)
  if nargin < 2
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

function map = colormap(varargin)
  if nargout > 0
    map = jet(256);
  end
end

function recreo_message(text)
  % What a dialog would show counts as printed.
  lines = cellstr(recreo_plain(text));
  fprintf('%s\n', lines{:});
end
