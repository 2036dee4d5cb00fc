% The figures of a whole program: which canvas is in use, and what is drawn on it.

function result = recreo_canvas(action, value)
  mlock();
  persistent open = [];  % a row for each figure, the current one last: its handle, its number and its subplot
  persistent made = 0;
  result = [];
  switch action
    case 'reset'
      open = zeros(0, 3);
    case 'count'
      result = rows(open);
    case 'close'
      open(open(:, 1) == value | value < 0 | (value == 0 & (1:rows(open))' == rows(open)), :) = [];
    case 'select'
      found = open(:, 1) == value;
      if ~any(found)
        made += 1;
        open(end + 1, :) = [value, made, 0];
      else
        open = [open(~found, :); open(found, :)];
      end
    otherwise
      if isempty(open)
        recreo_canvas('select', 1);
      end
      if strcmp(action, 'subplot')
        open(end, 3) = mod(value, 100);
      elseif strcmp(action, 'handle')
        result = open(end, 1);
      else
        % Where a call names its axes, there is no telling which they are.
        result = sprintf('%d\t%d', ~value * (100 * open(end, 2) + open(end, 3)), rows(open));
      end
  end
end

function handle = recreo_figure(number)
  handle = number;
  if exist('recreo_object', 'file')
    handle = recreo_object(number);
  end
end

function varargout = figure(varargin)
  if nargin > 0 && ~ischar(varargin{1})
    number = double(varargin{1});
  else
    % Past the numbers that a program gives, but for the first figure, which MATLAB calls 1.
    number = merge(recreo_canvas('count') == 0, 1, 1000 + double(recreo_handle('figure')));
  end
  recreo_canvas('select', number);
  varargout(1:nargout) = {recreo_figure(number)};
end

function handle = gcf()
  handle = recreo_figure(recreo_canvas('handle'));
end

function close(which, varargin)
  if nargin == 0
    recreo_canvas('close', 0);
  elseif ischar(which)
    recreo_canvas('close', -1);
  else
    arrayfun(@(number) recreo_canvas('close', number), double(which), 'UniformOutput', false);
  end
end

function varargout = subplot(varargin)
  recreo_canvas('subplot', double(varargin{min(3, end)}(1)));
  varargout(1:nargout) = {recreo_handle('axes')};
end

function varargout = nexttile(varargin)
  [varargout{1:nargout}] = subplot(double(recreo_handle('tile')));
end

function [values, has_axes] = recreo_data(given)
  % The arguments that are data, without the axes before them and the options after.
  options = find([cellfun('isclass', given, 'char'), true], 1);
  values = given(1:options - 1);
  has_axes = numel(values) > 1 && (isobject(values{1}) || isscalar(values{1})) && ~isa(values{1}, 'categorical');
  has_axes = has_axes || any(strcmpi(given(options:2:end)(cellfun('isclass', given(options:2:end), 'char')), 'parent'));
  values = values(cellfun('isreal', values) & cellfun('numel', values) > 1);
end

function recreo_picture(matrix, has_axes)
  if ismatrix(matrix)
    fprintf('\x1ematrix\t\t0\t0\t%s\t%d\t%d\t%s\n', recreo_canvas('place', has_axes), size(matrix), sprintf('%g ', matrix'));
  end
end

function varargout = imagesc(varargin)
  [values, has_axes] = recreo_data(varargin);
  if ~isempty(values)
    recreo_picture(values{merge(numel(values) > 2, 3, 1)}, has_axes);
  end
  varargout(1:nargout) = {recreo_handle('image')};
end

function varargout = image(varargin)
  [varargout{1:nargout}] = imagesc(varargin{:});
end

function varargout = imshow(varargin)
  [varargout{1:nargout}] = imagesc(varargin{:});
end

function recreo_changed(kind, name, value)
  if strcmp(kind, 'image') && strcmp(name, 'cdata')
    recreo_picture(value, true);
  elseif strcmp(name, 'ydir') && strcmpi(value, 'normal')
    axis('xy');
  end
end

function limits = axis(varargin)
  if any(strcmp(varargin, 'xy'))
    fprintf('\x1eupright\t\t0\t0\n');
  end
  if nargout > 0
    limits = [0 1 0 1];
  end
end

function handle = recreo_bars(heights, has_axes)
  % Bars side by side or stacked, one for each cop, count together.
  if ~isvector(heights)
    heights = sum(heights, 2);
  end
  fprintf('\x1ebars\t\t0\t0\t%s\t%s\n', recreo_canvas('place', has_axes), sprintf('%g ', heights));
  handle = recreo_handle('bar');
end

function varargout = bar(varargin)
  [values, has_axes] = recreo_data(varargin);
  handle = recreo_bars([values{end:end}], has_axes);
  varargout(1:nargout) = {handle};
end

function varargout = barh(varargin)
  [varargout{1:nargout}] = bar(varargin{:});
end

function names = categorical(names, varargin)
  % Only as the labels of bars.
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
  counts = sum(1 + sum(values(:) > (centres(1:end - 1)(:)' + centres(2:end)(:)') / 2, 2) == 1:numel(centres), 1);
  if nargout == 0
    recreo_bars(counts, false);
  end
end

function varargout = histogram(varargin)
  option = @(name) find(cellfun(@(one) ischar(one) && strcmpi(one, name), varargin), 1) + 1;
  edges = [varargin{option('BinEdges')}];
  if isempty(edges) && nargin > 1 && isnumeric(varargin{2})
    edges = varargin{2};
  end
  if option('BinCounts')
    counts = varargin{option('BinCounts')};
  elseif numel(edges) > 1
    counts = histcounts(varargin{1}, edges);
  elseif isempty(edges) && isnumeric(varargin{1})
    % For a few whole numbers, MATLAB gives each a bar.
    counts = sum(varargin{1}(:) == min([1; varargin{1}(:)]):max([6; varargin{1}(:)]), 1);
  else
    recreo_lacks('histogram');
  end
  handle = recreo_bars(counts, false);
  varargout(1:nargout) = {handle};
end
