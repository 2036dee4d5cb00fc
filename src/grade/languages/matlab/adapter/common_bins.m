% How histogram and histcounts count, in both interpreters.

function [counts, edges, bins] = histcounts(varargin)
  given = recreo_plain(varargin);
  count = find([cellfun('isclass', given, 'char'), true], 1) - 1;
  chart = recreo_binned('histcounts', given(1:count), given(count + 1:end), {});
  counts = chart.values;
  if nargout > 1
    edges = chart.binedges;
    bins = recreo_bins_of(chart.data, edges);
  end
end

function chart = recreo_binned(caller, values, options, ignored)
  % The properties of a histogram, and the `places` of its bars if these are numbers.
  names = [{'bincounts', 'binedges', 'binlimits', 'binmethod', 'binwidth', 'categories', 'normalization', 'numbins'}, ...
           ignored];
  given = struct('binmethod', 'auto', 'normalization', 'count');
  for k = 1:2:numel(options)
    found = find(cellfun(@(name) strncmpi(name, options{k}, numel(options{k})), names));  % a name may be cut short
    if ~isscalar(found)
      recreo_lacks(options{k});
    end
    given.(names{found}) = options{k + 1};
  end
  if numel(values) > 2 || (numel(values) == 2 && isstruct(values{1}))
    recreo_lacks(caller);
  elseif numel(values) == 2 && isscalar(values{2})
    given.numbins = values{2};
  elseif numel(values) == 2
    given.binedges = values{2};
  end

  chart = struct('data', [], 'places', [], 'normalization', lower(given.normalization));
  widths = 1;
  if isempty(values)
    counts = reshape(double(given.bincounts), 1, []);
    total = sum(counts);
  elseif isstruct(values{1})  % from categorical
    if isempty(values{1}.recreo_count) || isfield(given, 'categories')
      recreo_lacks('categorical');
    end
    chart.data = values{1}.recreo_codes;
    chart.places = values{1}.recreo_places;
    counts = sum(chart.data(:) == 1:values{1}.recreo_count, 1);
    total = numel(chart.data);
  elseif isnumeric(values{1}) || islogical(values{1})
    chart.data = double(values{1});
    given.binedges = recreo_edges(chart.data(isfinite(chart.data)), given);
    bins = recreo_bins_of(chart.data, given.binedges);
    counts = sum(bins(:) == 1:numel(given.binedges) - 1, 1);
    total = numel(chart.data);
  else
    recreo_lacks(caller);
  end
  if isfield(given, 'binedges')
    edges = reshape(double(given.binedges), 1, []);
    widths = diff(edges);
    if numel(widths) ~= numel(counts) || any(widths < 0)
      recreo_mistake([caller ': the edges must increase, and be one more than the bins']);
    elseif all(widths == 1)
      chart.places = edges(2:end) - 0.5;
    end
    chart.binedges = edges;
    chart.binlimits = edges([1, end]);
    chart.binwidth = widths(1);
  end
  chart.bincounts = counts;
  chart.numbins = numel(counts);
  chart.values = recreo_normalized(counts, widths, total, chart.normalization);
end

function bins = recreo_bins_of(data, edges)
  % 0 for a value in none. Only the last bin has its right edge.
  bins = zeros(size(data));
  for k = 1:numel(edges) - 1
    bins(data >= edges(k) & data <= edges(k + 1)) = k;
  end
end

function values = recreo_normalized(counts, widths, total, normalization)
  switch normalization
    case 'count'
      values = counts;
    case 'countdensity'
      values = counts ./ widths;
    case 'cumcount'
      values = cumsum(counts);
    case 'probability'
      values = counts / total;
    case 'percentage'
      values = 100 * counts / total;
    case 'pdf'
      values = counts ./ widths / total;
    case 'cdf'
      values = cumsum(counts) / total;
    otherwise
      recreo_lacks('Normalization');
  end
end

function edges = recreo_edges(data, given)
  rules = isfield(given, {'binedges', 'binwidth', 'numbins'});
  has_limits = isfield(given, 'binlimits');
  if sum(rules) + ~strcmpi(given.binmethod, 'auto') > 1 || (rules(1) && has_limits)
    recreo_lacks('BinMethod');  % which of two rules wins has changed between releases
  elseif has_limits
    [low, high] = deal(double(given.binlimits(1)), double(given.binlimits(2)));
    data = data(data >= low & data <= high);
  elseif isempty(data)
    [low, high] = deal(0, 0);
  else
    [low, high] = deal(min(data), max(data));
  end
  is_whole = isempty(data) || (all(data == round(data)) && max(data) - min(data) <= 50);
  if rules(1)
    edges = double(given.binedges);
  elseif rules(2) && has_limits
    edges = unique([low:double(given.binwidth):high, high]);
  elseif rules(2)
    width = double(given.binwidth);
    first = floor(low / width);
    edges = width * (first:max(first + 1, ceil(high / width)));
  elseif rules(3) && has_limits
    edges = linspace(low, high, given.numbins + 1);
  elseif rules(3)
    edges = recreo_round_edges(low, high, double(given.numbins));
  elseif ~strcmpi(given.binmethod, 'integers') && ~(strcmpi(given.binmethod, 'auto') && is_whole)
    recreo_lacks('BinMethod');
  elseif has_limits
    edges = [low, ceil(low) + 0.5:floor(high) - 0.5, high];
  else
    edges = round(low) - 0.5:round(high) + 0.5;
  end
end

function edges = recreo_round_edges(low, high, count)
  % The bins start at a round number, and have the roundest width with which the last one holds `high`.
  if low == high
    edges = linspace(low - 0.5, high + 0.5, count + 1);
    return
  end
  unit = @(number) 10 ^ floor(log10(number));
  width = (high - low) / count;
  width = unit(width) * floor(width / unit(width));
  first = min(low, width * floor(low / width));
  if count > 1
    step = unit((high - first) / (count - 1) - (high - first) / count);
  else
    step = unit(high - first);
  end
  edges = first + step * ceil((high - first) / count / step) * (0:count);
  edges(end) = max(edges(end), high);
end
