% The figures of a whole game, in both interpreters: which axes are in use, and the pictures in them.

function result = recreo_canvas(action, value)
  % `open` has a row for each figure, the current one last: its number and its current axes. `panes` has one for each
  % axes: its figure, its subplot and its handle. `shown` has the last picture's axes, negative once that is turned over.
  persistent open panes shown
  if isempty(shown) || strcmp(action, 'reset')
    mlock();
    open = zeros(0, 2);
    panes = zeros(0, 3);
    shown = 0;
  end
  result = [];
  switch action
    case 'axes'  % the current ones, or else those of the subplot `value`
      if isempty(open)
        open = [1, 0];
      end
      if nargin > 1 || open(end, 2) == 0
        if nargin < 2
          value = 0;
        end
        found = find(panes(:, 1) == open(end, 1) & panes(:, 2) == value, 1);
        if isempty(found)
          panes(end + 1, :) = [open(end, 1), value, recreo_properties('new', 'axes')];
          found = size(panes, 1);
        end
        open(end, 2) = panes(found, 3);
      end
      result = open(end, 2);
    case 'show'  % gives the fields CANVAS and OPEN of an event
      shown = value;
      result = [value, size(open, 1)];
    case 'turn'
      if shown == -value
        recreo_lacks('YDir');
      elseif shown == value
        recreo_tell('upright', [], []);
        shown = -value;
      end
    case 'open'
      result = open(:, 1)';
    case 'panes'
      result = panes(panes(:, 1) == value, 3)';
    case 'close'
      recreo_live('closed', panes(panes(:, 1) == value, 3)', []);
      open = open(open(:, 1) ~= value, :);
      panes = panes(panes(:, 1) ~= value, :);
    case 'select'  % a figure, or axes along with their figure
      owner = panes(panes(:, 3) == value, 1);
      if ~isempty(owner)
        open = [open(open(:, 1) ~= owner, :); owner, value];
      elseif value >= 1e6
        recreo_lacks('figure');
      elseif any(open(:, 1) == value)
        open = [open(open(:, 1) ~= value, :); open(open(:, 1) == value, :)];
      else
        open(end + 1, :) = [value, 0];
      end
  end
end

function handle = figure(varargin)
  if mod(nargin, 2) == 1
    number = recreo_number(varargin{1});
    varargin = varargin(2:end);
  else
    open = recreo_canvas('open');
    number = find(~ismember(1:numel(open) + 1, open), 1);
  end
  if ~isscalar(number)
    recreo_lacks('figure');
  end
  recreo_canvas('select', number);
  if nargin > 1
    set(number, varargin{:});
  end
  if nargout > 0
    handle = recreo_object(number);
  end
end

function handle = gcf()
  recreo_canvas('axes');
  open = recreo_canvas('open');
  handle = recreo_object(open(end));
end

function handle = gca()
  handle = recreo_object(recreo_canvas('axes'));
end

function yes = ishandle(handles)
  yes = false;
  if isnumeric(handles) || isobject(handles)
    numbers = recreo_number(handles);
    yes = numbers >= 1e6 | ismember(numbers, recreo_canvas('open'));
  end
end

function status = close(varargin)
  given = recreo_plain(varargin);
  given = given(~strcmpi(given, 'force') & ~strcmpi(given, 'hidden'));
  open = recreo_canvas('open');
  if isempty(given)
    open = open(max(1, end):end);
  elseif ~ischar(given{1})
    open = recreo_number(given{1});
  elseif ~isnan(str2double(given{1}))  % close 2
    open = str2double(given);
  elseif ~strcmpi(given{1}, 'all')
    open = open(arrayfun(@(number) strcmp(recreo_properties('peek', number, 'name'), given{1}), open));
  end
  for k = 1:numel(open)
    number = open(k);
    if strcmp(recreo_properties('peek', number, 'type'), 'found')
      recreo_lacks('findobj');
    end
    recreo_canvas('close', number);
    recreo_properties('put', number, 'name', '');
  end
  if nargout > 0
    status = 1;
  end
end

function varargout = clf(varargin)
  numbers = recreo_canvas('open');
  if nargin > 0 && ~ischar(recreo_plain(varargin{1}))
    numbers = recreo_number(varargin{1});
  end
  if ~isempty(numbers)
    for ax = recreo_canvas('panes', numbers(end))
      cla(ax, 'reset');
    end
  end
  varargout = recreo_handles(nargout, 'figure');
end

function cla(varargin)
  [~, options, ax] = recreo_data(varargin);
  recreo_canvas('show', 0);
  if ~isempty(options)
    recreo_properties('put', ax, 'ydir', 'normal');
    recreo_properties('put', ax, 'nextplot', 'replace');
  end
end

function hold(varargin)
  [~, options, ax] = recreo_data(varargin);
  if isempty(options)
    is_on = ~ishold(ax);
  else
    is_on = ~strcmpi(options{1}, 'off');
  end
  states = {'replace', 'add'};
  recreo_properties('put', ax, 'nextplot', states{1 + is_on});
end

function yes = ishold(varargin)
  [~, ~, ax] = recreo_data(varargin);
  yes = strcmp(recreo_properties('peek', ax, 'nextplot'), 'add');
end

function handle = subplot(varargin)
  first = recreo_plain(varargin{1});
  if nargin == 1 && ischar(first)  % subplot 231
    first = str2double(first);
  end
  if ischar(first)  % subplot('Position', place)
    ax = recreo_canvas('axes', -sum(varargin{2} .* [1, 1e2, 1e4, 1e6]));
  elseif nargin == 1 && recreo_number(first) >= 1e6
    ax = recreo_number(first);
    recreo_canvas('select', ax);
  elseif nargin == 1
    ax = recreo_canvas('axes', mod(first, 10));
  else
    parent = find(strcmpi(recreo_plain(varargin), 'parent'), 1);
    if ~isempty(parent)
      figure(varargin{parent + 1});
    end
    ax = recreo_canvas('axes', double(varargin{3}(1)));
  end
  if nargout > 0
    handle = recreo_object(ax);
  end
end

function handle = nexttile(varargin)
  values = recreo_data(varargin);
  if ~isempty(values) && isscalar(values{1})
    ax = recreo_canvas('axes', double(values{1}));
  else
    ax = recreo_canvas('axes', recreo_properties('new', 'tile'));
  end
  if nargout > 0
    handle = recreo_object(ax);
  end
end

function handle = axes(varargin)
  % It selects the axes that it is given, or makes new ones in a figure.
  given = recreo_plain(varargin);
  if mod(nargin, 2) == 1
    given = [{'parent'}, given];
  end
  parent = find(strcmpi(given, 'parent'), 1);
  ax = 0;
  if ~isempty(parent)
    ax = recreo_number(given{parent + 1});
    recreo_canvas('select', ax);
  end
  if ax < 1e6
    ax = recreo_canvas('axes', recreo_properties('new', 'tile'));
    set(ax, given{:});
  end
  if nargout > 0
    handle = recreo_object(ax);
  end
end

function limits = axis(varargin)
  given = recreo_plain(varargin);
  if any(strcmp(given, 'xy') | strcmp(given, 'ij'))
    [~, ~, ax] = recreo_data(given);
    directions = {'reverse', 'normal'};
    set(ax, 'ydir', directions{1 + any(strcmp(given, 'xy'))});
  end
  if nargout > 0
    limits = [0 1 0 1];
  end
end

function recreo_changed(handle, before, name, value)
  switch name
    case 'ydir'
      if ~strcmpi(value, before.ydir)
        recreo_canvas('turn', handle);
      end
    case {'currentfigure', 'currentaxes'}
      recreo_canvas('select', recreo_number(value));
    case {'xdir', 'direction', 'view', 'callback', 'buttondownfcn', 'keypressfcn', 'keyreleasefcn', ...
          'windowbuttondownfcn', 'windowkeypressfcn', 'windowkeyreleasefcn'}
      % These turn a picture, or take the moves from a person at the window.
      if ~isempty(value) && ~(strcmp(name, 'xdir') && strcmpi(value, 'normal'))
        recreo_lacks(name);
      end
    case {'xticklabel', 'clim'}
      recreo_live(name, handle, value);
    otherwise
      if isfield(before, 'redraw')
        feval(before.redraw, handle, name);
      elseif strcmp(before.type, 'found') && any(strcmp(name, {'cdata', 'ydata'}))
        recreo_lacks('findobj');
      end
  end
end

function [values, options, ax] = recreo_data(given)
  % The arguments of a plot: its data, what follows from the first text on, and the axes that it goes in.
  given = recreo_plain(given);
  ax = [];
  if ~isempty(given) && (isobject(given{1}) || (isnumeric(given{1}) && isscalar(given{1}) && given{1} >= 1e6))
    ax = recreo_number(given{1});
    given = given(2:end);
  end
  count = find([cellfun('isclass', given, 'char'), true], 1) - 1;
  values = given(1:count);
  options = given(count + 1:end);
  if numel(options) > 1 && any(strcmpi(options, 'parent'))
    ax = recreo_number(recreo_option(options, 'parent', []));
  elseif isempty(ax)
    ax = recreo_canvas('axes');
  end
end

function varargout = imagesc(varargin)
  [values, options, ax] = recreo_data(varargin);
  state = recreo_properties('all', ax);
  % The first row goes to the top, except in axes that are held, or with imagesc('CData', matrix).
  if ~isempty(values) && ~strcmp(state.nextplot, 'add') && ~strcmp(state.ydir, 'reverse')
    state.ydir = 'reverse';
    recreo_properties('put', ax, 'ydir', 'reverse');
  end
  if numel(values) > 2
    options = [{'xdata', values{1}, 'ydata', values{2}}, options];
    values = values(3);
  elseif isempty(values)
    values = {recreo_option(options, 'cdata', [])};
  end
  for k = 1:2:numel(options) - 1
    recreo_check_image(lower(options{k}), options{k + 1});
  end
  recreo_picture(ax, state.ydir, values{1});
  if numel(values) == 2
    recreo_live('clim', ax, values{2});
  end
  varargout = {};
  if nargout > 0
    known = struct('cdata', values(1), 'parent', {recreo_object(ax)}, 'redraw', @recreo_redraw_image);
    varargout = {recreo_object(recreo_properties('new', 'image', known))};
  end
end

function recreo_check_image(name, value)
  % Coordinates that run backwards mirror a picture, and a mask hides some of its cells.
  is_coordinate = any(strcmp(name, {'xdata', 'ydata'})) && ~isempty(value);
  if (is_coordinate && value(1) > value(end)) || (strcmp(name, 'alphadata') && ~isscalar(value))
    recreo_lacks(name);
  end
end

function recreo_redraw_image(handle, name)
  state = recreo_properties('all', handle);
  recreo_check_image(name, state.(name));
  if strcmp(name, 'cdata')
    if isempty(state.cdata)  % which is how numbl begins h.CData(i, j) = x, losing the other cells
      recreo_lacks('CData');
    end
    ax = recreo_number(state.parent);
    recreo_picture(ax, recreo_properties('peek', ax, 'ydir'), state.cdata);
  end
end

function recreo_picture(ax, direction, matrix)
  if ismatrix(matrix)
    if strcmpi(direction, 'normal')
      matrix = matrix(end:-1:1, :);
    end
    recreo_tell('matrix', [recreo_canvas('show', ax), size(matrix)], matrix');
  elseif numel(matrix) < 30000
    % A board in true colours has no values to read. Anything larger is taken for a photograph.
    recreo_lacks('truecolor');
  end
end

function varargout = imshow(varargin)
  % Unlike imagesc, it puts the first row at the top in axes that are held too.
  [~, ~, ax] = recreo_data(varargin);
  recreo_properties('put', ax, 'ydir', 'reverse');
  [varargout{1:nargout}] = imagesc(varargin{:});
end

function varargout = heatmap(varargin)
  values = recreo_data(varargin);
  imshow(values{end});
  varargout = recreo_handles(nargout, 'found');
end

function varargout = pcolor(varargin)
  recreo_lacks('pcolor');
end

function varargout = view(varargin)
  if ~isequal([varargin{:}], 2) && ~isequal([varargin{:}], [0 90])
    recreo_lacks('view');
  end
end

function varargout = uicontrol(varargin)
  varargout = recreo_handles(1, 'uicontrol');
  set(varargout{1}, varargin{1 + mod(nargin, 2):end});
  varargout = varargout(1:nargout);
end
