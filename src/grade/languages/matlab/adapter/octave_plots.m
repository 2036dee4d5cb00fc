% Figures that are never drawn. A handle keeps the properties that it is given.

function handle = recreo_handle(kind)
  % A number, which fits in any array, unless the program writes handle.Property.
  handle = recreo_properties('new', kind);
  if exist('recreo_object', 'file')
    handle = recreo_object(handle);
  end
end

function result = recreo_properties(action, number, name, value)
  mlock();
  persistent objects = {};
  persistent last = 0;
  % The oldest are forgotten, so that drawing in a loop takes no more and more memory.
  kept = 10000;
  if strcmp(action, 'new')
    last = last + 1;
    objects{mod(last, kept) + 1} = struct('type', number, 'position', [1 1 560 420], 'xlim', [0 1], 'ylim', [0 1]);
    result = last;
    return
  end
  place = mod(number, kept) + 1;
  if place > numel(objects) || isempty(objects{place})
    objects{place} = struct('type', 'figure');
  end
  name = lower(name);
  if strcmp(action, 'set')
    objects{place}.(name) = value;
  elseif isfield(objects{place}, name)
    result = objects{place}.(name);
  elseif any(strcmp(name, {'title', 'xlabel', 'ylabel', 'label', 'xaxis', 'yaxis', 'parent', 'children'}))
    result = recreo_handle(name);
  elseif strcmp(name, 'screensize')
    result = [1 1 1920 1080];
  elseif strcmp(action, 'peek') || strcmp(name, 'currentfigure')
    result = [];
  else
    recreo_lacks(name);
  end
end

function recreo_changed(kind, name, value)
  % A stand-in for this hears of each property that is set, with its name in lower case.
end

function set(handles, varargin)
  for number = double(handles)(:)'
    for k = 1:2:numel(varargin) - 1
      recreo_properties('set', number, varargin{k}, varargin{k + 1});
      recreo_changed(recreo_properties('get', number, 'type'), lower(varargin{k}), varargin{k + 1});
    end
  end
end

function value = get(handle, name)
  value = recreo_properties('get', double(handle), name);
end

function handles = gobjects(varargin)
  handles = zeros(varargin{:});
  if exist('recreo_object', 'file')
    handles = recreo_object(handles);
  end
end

function yes = ishandle(handle)
  yes = (isnumeric(handle) || isobject(handle)) & double(handle) > 0;
end

function yes = isgraphics(handle, varargin)
  yes = ishandle(handle);
end

function yes = isvalid(handle)
  yes = ishandle(handle);
end

function delete(varargin)
  for file = varargin(cellfun('isclass', varargin, 'char'))
    unlink(file{1});
  end
end

function map = colormap(varargin)
  if nargout > 0
    map = jet(256);
  end
end

function map = parula(varargin)
  map = viridis(varargin{:});
end

function close(varargin)
  % Octave itself calls this as it ends.
end

function handle = recreo_message(text, varargin)
  % What a dialog would show counts as printed.
  fprintf('%s\n', cellstr(recreo_plain(text)){:});
  handle = recreo_handle('figure');
end
