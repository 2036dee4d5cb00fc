% Helpers for MATLAB's strings, which Octave lacks. translation.cpp puts calls of them into the student's code.

function text = recreo_string(characters)
  % The student may have a variable named `string`.
  text = string(characters);
end

function text = strings(varargin)
  if nargin == 0
    varargin = {1};
  end
  text = string(repmat({''}, varargin{:}));
end

function items = recreo_items(items)
  % A loop cannot go through an object.
  if isa(items, 'string')
    items = struct('recreo_column', num2cell(cellstr(items), 1));
  end
end

function item = recreo_item(item)
  if isfield(item, 'recreo_column')
    item = string(item.recreo_column);
  end
end

function varargout = recreo_forward(name, varargin)
  % Calls a function that knows only characters. Some give strings back when they are given strings.
  rearranges = any(strcmp(name, {'reshape', 'repmat', 'repelem', 'flip', 'fliplr', 'flipud', 'circshift', 'sort', ...
                                 'unique', 'setdiff', 'union', 'intersect', 'join', 'randsample'}));
  rewrites = any(strcmp(name, {'upper', 'lower', 'strtrim', 'strip', 'deblank', 'strrep', 'replace', 'erase', ...
                               'regexprep', 'strsplit', 'split', 'strtok', 'reverse', 'pad', 'extractBefore', ...
                               'extractAfter'}));
  gives_strings = (rearranges || rewrites) && isa(varargin{1}, 'string');
  values = recreo_plain(varargin);
  if rearranges && gives_strings
    values{1} = cellstr(varargin{1});
  end
  [varargout{1:nargout}] = feval(name, values{:});
  for k = 1:numel(varargout) * gives_strings
    if ischar(varargout{k}) || iscellstr(varargout{k})
      varargout{k} = string(varargout{k});
    end
  end
end

function values = recreo_spread(values)
  % For a format: each string of an array is a value by itself. An array as the format is Octave's way to join.
  for k = numel(values):-1:1
    if isa(values{k}, 'string')
      texts = cellstr(values{k})(:)';
      if k == 1
        texts = {[texts{:}]};
      end
      values = [values(1:k - 1), texts, values(k + 1:end)];
    end
  end
end

function text = recreo_joined(dimension, parts)
  parts = cellfun(@(part) cellstr(string(part)), parts, 'UniformOutput', false);
  text = string(cat(dimension, parts{~cellfun('isempty', parts)}, {}));
end
