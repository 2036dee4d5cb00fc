% The bar charts of a whole game, in both interpreters.

function recreo_bars(ax, places, heights)
  % `heights` has a column for each series, such as one for each cop, and these count together. `places` may be empty.
  heights = sum(double(heights), 2)';
  if ~isempty(places)
    [places, order] = sort(reshape(double(places), 1, []));
    heights = heights(order);
    % On a numbered axis, a count of none looks the same with a bar as without one.
    if numel(places) < 6 && all(ismember(places, 1:6))
      heights = heights * double(places' == 1:6);
      places = 1:6;
    end
  end
  recreo_tell('bars', [ax, numel(recreo_canvas('open'))], heights);
  recreo_live('xticklabel', ax, places);
end

function varargout = bar(varargin)
  [values, options, ax] = recreo_data(varargin);
  if numel(values) == 2 && isscalar(values{2}) && isnumeric(values{1}) && ~isscalar(values{1})
    values = values(1);  % the other is the width
  end
  heights = recreo_option(options, 'ydata', values{min(2, end)});
  places = [];
  if numel(values) > 1 && isnumeric(values{1})
    places = values{1};
  end
  places = recreo_option(options, 'xdata', places);
  if isvector(heights)
    heights = heights(:);
  end
  if isscalar(places) && size(heights, 1) > 1  % one group
    places = [];
  elseif ~isempty(places) && numel(places) ~= size(heights, 1)
    if size(heights, 2) > 1
      recreo_lacks('bar');
    end
    recreo_mistake('bar: X must be the same length as Y');
  end
  recreo_bars(ax, places, heights);
  varargout = {};
  if nargout > 0
    varargout = {recreo_bar_handles(ax, places, heights)};
  end
end

function handles = recreo_bar_handles(ax, places, heights)
  [count, series] = size(heights);
  if isempty(places)
    places = 1:count;
  end
  handles = zeros(1, series);
  for k = 1:series
    known = struct('xdata', places(:)', 'xendpoints', places(:)', 'ydata', heights(:, k)', ...
                   'yendpoints', heights(:, k)', 'cdata', zeros(count, 3), 'parent', {recreo_object(ax)}, ...
                   'series', series, 'redraw', @recreo_redraw_bar);
    handles(k) = recreo_properties('new', 'bar', known);
  end
  handles = recreo_object(handles);
end

function recreo_redraw_bar(handle, name)
  state = recreo_properties('all', handle);
  if ~any(strcmp(name, {'xdata', 'ydata'}))
    return
  elseif state.series > 1 || numel(state.xdata) ~= numel(state.ydata)
    recreo_lacks(name);
  end
  recreo_bars(recreo_number(state.parent), state.xdata, state.ydata(:));
end

function [counts, centres] = hist(varargin)
  [values, ~, ax] = recreo_data(varargin);
  values{end + 1} = 10;
  [data, centres] = deal(double(values{1}), reshape(double(values{2}), 1, []));
  if isvector(data) || isempty(data)
    data = data(:);
  end
  if ~isscalar(centres)
    borders = (centres(1:end - 1) + centres(2:end)) / 2;
  else
    count = centres;
    [low, high] = deal(min(data(:)), max(data(:)));
    if isempty(data)
      [low, high] = deal(0.5, count + 0.5);
    elseif low == high
      [low, high] = deal(low - floor(count / 2) - 0.5, high + ceil(count / 2) - 0.5);
    end
    width = (high - low) / count;
    borders = low + width * (1:count - 1);
    centres = low + width * (0:count - 1) + width / 2;
  end
  % A value on a border goes to the left, which is not so in histogram.
  borders = [-Inf, borders + eps(borders), Inf];
  heights = zeros(numel(centres), size(data, 2));
  for k = 1:numel(centres)
    heights(k, :) = sum(data > borders(k) & data <= borders(k + 1), 1);
  end
  if nargout == 0
    recreo_bars(ax, centres, heights);
  elseif size(data, 2) == 1
    counts = heights';
  else
    [counts, centres] = deal(heights, centres');
  end
end

function varargout = histogram(varargin)
  [values, options, ax] = recreo_data(varargin);
  looks = {'barwidth', 'displayname', 'displaystyle', 'edgealpha', 'edgecolor', 'facealpha', 'facecolor', ...
           'linestyle', 'linewidth', 'orientation', 'parent', 'tag'};
  chart = recreo_binned('histogram', values, options, looks);
  recreo_draw_histogram(ax, chart);
  varargout = {};
  if nargout > 0
    chart.parent = recreo_object(ax);
    chart.redraw = @recreo_redraw_histogram;
    varargout = {recreo_object(recreo_properties('new', 'histogram', chart))};
  end
end

function recreo_draw_histogram(ax, chart)
  places = chart.places;
  if isempty(chart.data) && ~any(chart.values)
    places = 1:numel(chart.values);
  end
  recreo_bars(ax, places, chart.values');
end

function recreo_redraw_histogram(handle, name)
  state = recreo_properties('all', handle);
  if any(strcmp(name, {'binedges', 'normalization'})) && isfield(state, 'binedges') && ~isempty(state.data)
    chart = recreo_binned('histogram', {state.data, state.binedges}, {'normalization', state.normalization}, {});
    for field = fieldnames(chart)'
      recreo_properties('put', handle, field{1}, chart.(field{1}));
    end
    recreo_draw_histogram(recreo_number(state.parent), chart);
  elseif strncmp(name, 'bin', 3) || any(strcmp(name, {'data', 'numbins', 'normalization', 'categories', 'displayorder'}))
    recreo_lacks(name);
  end
end

function labels = categorical(values, categories, varargin)
  % Only for a chart. Of words with no list of categories it keeps nothing, as the alphabet would order their counts.
  values = recreo_plain(values);
  labels = struct('recreo_codes', [], 'recreo_places', [], 'recreo_count', []);
  if nargin > 1 && ~ischar(recreo_plain(categories))
    categories = recreo_plain(categories);
  elseif isnumeric(values)
    categories = unique(values(~isnan(values)));
    labels.recreo_places = categories;
  else
    return
  end
  names = recreo_plain(varargin);
  if ~isempty(names) && iscell(names{1}) && numel(unique(names{1})) < numel(categories)
    recreo_lacks('categorical');  % those with one name would be merged
  end
  [~, labels.recreo_codes] = ismember(values(:), categories);
  labels.recreo_count = numel(categories);
end

function labels = reordercats(labels, varargin)
  % A bar keeps its label wherever it goes, but the counts of a histogram are no longer known.
  labels.recreo_count = [];
end
