% MATLAB's class `string`. Any other function gets the characters, through recreo_forward.

function text = string(value)
  if nargin == 0
    value = '';
  end
  if isa(value, 'string')
    text = value;
    return
  elseif ischar(value) && rows(value) <= 1
    texts = {value};
  elseif ischar(value)
    texts = num2cell(value, 2);
  elseif iscellstr(value)
    texts = value;
  elseif iscell(value)
    texts = cellfun(@(one) char(string(one)), value, 'UniformOutput', false);
  elseif islogical(value)
    texts = reshape({'false', 'true'}(value + 1), size(value));
  else
    texts = arrayfun(@num2str, value, 'UniformOutput', false);
  end
  texts(cellfun('isempty', texts)) = {''};
  text = class(struct('characters', texts), 'string');
end

function texts = cellstr(text)
  parts = struct(text);
  texts = reshape({parts.characters}, size(parts));
end

function characters = char(text)
  characters = char(cellstr(text));
end

function numbers = double(text)
  numbers = str2double(cellstr(text));
end

function yes = isstring(text)
  yes = true;
end

function varargout = subsref(text, path)
  if path(1).type(1) == '.'
    recreo_lacks(path(1).subs);
  end
  texts = cellstr(text)(path(1).subs{:});
  if path(1).type(1) == '('
    texts = {string(texts)};
  end
  varargout = texts;
  if numel(path) > 1
    varargout = {subsref(texts{1}, path(2:end))};
  end
end

function text = subsasgn(text, path, value)
  texts = cellstr(string(text));
  if path(1).type(1) ~= '('
    texts = subsasgn(texts, path, value);
  elseif isnumeric(value) && isempty(value)
    texts(path.subs{:}) = [];
  else
    texts(path.subs{:}) = cellstr(string(value));
  end
  texts(cellfun('isempty', texts)) = {''};
  text = string(texts);
end

function text = horzcat(varargin)
  text = recreo_joined(2, varargin);
end

function text = vertcat(varargin)
  text = recreo_joined(1, varargin);
end

function text = plus(a, b)
  text = string(recreo_pairwise(@horzcat, cellstr(string(a)), cellstr(string(b))));
end

function same = eq(a, b)
  same = recreo_pairwise(@strcmp, cellstr(string(a)), cellstr(string(b)));
  same = reshape(logical([same{:}]), size(same));
end

function differ = ne(a, b)
  differ = ~eq(a, b);
end

function same = isequal(a, b)
  same = isequal(recreo_plain(a), recreo_plain(b));
end

function [found, places] = ismember(a, b)
  [found, places] = ismember(cellstr(string(a)), cellstr(string(b)));
end

function text = strcat(text, varargin)
  for part = varargin
    text = string(text) + part{1};
  end
end

function text = append(varargin)
  text = strcat(varargin{:});
end

function text = strjoin(parts, varargin)
  separator = recreo_plain(varargin);
  text = strjoin(cellstr(parts)(:)', separator{:});
  if isstring(parts)
    text = string(text);
  end
end

function text = sprintf(varargin)
  values = recreo_spread(varargin);
  text = sprintf(values{:});
  if isstring(varargin{1})
    text = string(text);
  end
end

function fprintf(varargin)
  values = recreo_spread(varargin);
  fprintf(values{:});
end

function varargout = input(varargin)
  values = recreo_spread(varargin);
  [varargout{1:nargout}] = input(values{:});
end

function disp(text)
  texts = cellstr(text);
  if isscalar(texts)
    disp(texts{1});
    return
  end
  for k = 1:rows(texts)
    disp(sprintf('    "%s"', texts{k, :}));
  end
end

function varargout = arrayfun(change, text, varargin)
  texts = cellfun(@string, cellstr(text), 'UniformOutput', false);
  [varargout{1:nargout}] = cellfun(change, texts, varargin{:});
end
