% The figures of a whole game, in both interpreters: which canvas is in use, and what is drawn on it.

function result = recreo_canvas(action, value)
  % `open` has a row for each figure, the current one last: its handle, its number and its subplot.
  persistent open made
  if isempty(made) || strcmp(action, 'reset')
    mlock();
    open = zeros(0, 3);
    made = 0;
  end
  result = size(open, 1);
  switch action
    case {'count', 'reset'}
    case 'close'  % 0 is the current figure, and -1 is all of them
      open(open(:, 1) == value | value < 0 | (value == 0 & (1:result)' == result), :) = [];
    case 'select'
      found = open(:, 1) == value;
      if ~any(found)
        made = made + 1;
        open(end + 1, :) = [value, made, 0];
      else
        open = [open(~found, :); open(found, :)];
      end
    otherwise
      if isempty(open)
        made = made + 1;
        open = [1, made, 0];
      end
      if strcmp(action, 'subplot')
        open(end, 3) = mod(value, 100);
      elseif strcmp(action, 'handle')
        result = open(end, 1);
      else
        % The fields CANVAS and OPEN of an event. Where a call names its axes (`value`), the canvas is unknown: 0.
        result = [~value * (100 * open(end, 2) + open(end, 3)), size(open, 1)];
      end
  end
end

function handle = figure(varargin)
  if nargin > 0 && ~ischar(recreo_plain(varargin{1}))
    number = floor(double(varargin{1}));
  elseif recreo_canvas('count') == 0
    number = 1;
  else
    number = 1000 + recreo_properties('new', 'figure');  % past the numbers that a program gives
  end
  recreo_canvas('select', number);
  if nargout > 0
    handle = recreo_object(number);
  end
end

function handle = gcf()
  handle = recreo_object(recreo_canvas('handle'));
end

function close(which, varargin)
  if nargin == 0
    which = 0;
  elseif ischar(recreo_plain(which))
    which = -1;
  end
  for number = reshape(floor(double(which)), 1, [])
    recreo_canvas('close', number);
  end
end

function varargout = subplot(varargin)
  places = double(varargin{min(3, nargin)});
  recreo_canvas('subplot', floor(places(1)));
  varargout = recreo_handles(nargout, 'axes');
end

function varargout = nexttile(varargin)
  [varargout{1:nargout}] = subplot(recreo_properties('new', 'tile'));
end

function [values, has_axes] = recreo_data(given)
  % The arguments that are data, without the axes before them and the options after.
  given = recreo_plain(given);
  values = given(1:find([cellfun('isclass', given, 'char'), true], 1) - 1);
  has_axes = (numel(values) > 1 && (isobject(values{1}) || isscalar(values{1}))) || any(strcmpi(given, 'parent'));
  values = values(cellfun('isreal', values) & cellfun('numel', values) > 1);
end

function recreo_picture(matrix, has_axes)
  if ismatrix(matrix)
    recreo_tell('matrix', [recreo_canvas('place', has_axes), size(matrix)], matrix');
  end
end

function varargout = imagesc(varargin)
  [values, has_axes] = recreo_data(varargin);
  if numel(values) > 2  % imagesc(x, y, matrix)
    recreo_picture(values{3}, has_axes);
  elseif ~isempty(values)
    recreo_picture(values{1}, has_axes);
  end
  varargout = recreo_handles(nargout, 'image');
end

function recreo_changed(kind, name, value)
  if strcmp(kind, 'image') && strcmp(name, 'cdata')
    recreo_picture(value, true);
  elseif strcmp(name, 'ydir') && strcmpi(value, 'normal')
    recreo_tell('upright', [], []);
  end
end

function limits = axis(varargin)
  if any(strcmp(varargin, 'xy'))
    recreo_tell('upright', [], []);
  end
  if nargout > 0
    limits = [0 1 0 1];
  end
end

function recreo_bars(heights, has_axes)
  % Bars side by side or stacked, one for each cop, count together.
  if ~isvector(heights)
    heights = sum(heights, 2);
  end
  recreo_tell('bars', recreo_canvas('place', has_axes), heights);
end

function varargout = bar(varargin)
  [values, has_axes] = recreo_data(varargin);
  values = [{[]}, values];
  recreo_bars(values{end}, has_axes);
  varargout = recreo_handles(nargout, 'bar');
end

function names = categorical(names, varargin)
  % Only as the labels of bars.
  names = recreo_plain(names);
  if ~iscell(names)
    recreo_lacks('categorical');
  end
end

function names = reordercats(names, varargin)
end

function [counts, centres] = hist(values, centres)
  if nargin < 2 || isscalar(centres)
    recreo_lacks('hist');
  end
  borders = reshape(centres(1:end - 1) + centres(2:end), 1, []) / 2;
  counts = sum(1 + sum(values(:) > borders, 2) == 1:numel(centres), 1);
  if nargout == 0
    recreo_bars(counts, false);
  end
end

function varargout = histogram(varargin)
  option = @(name) find(strcmpi(recreo_plain(varargin), name), 1) + 1;
  values = varargin{1};
  edges = [varargin{option('BinEdges')}];
  if isempty(edges) && nargin > 1 && isnumeric(varargin{2})
    edges = varargin{2};
  end
  if option('BinCounts')
    counts = varargin{option('BinCounts')};
  elseif numel(edges) > 1
    counts = histcounts(values, edges);
  elseif isempty(edges) && isnumeric(values)
    % For a few whole numbers, MATLAB gives each a bar.
    counts = sum(values(:) == min([1; values(:)]):max([6; values(:)]), 1);
  else
    recreo_lacks('histogram');
  end
  recreo_bars(counts, false);
  varargout = recreo_handles(nargout, 'bar');
end
