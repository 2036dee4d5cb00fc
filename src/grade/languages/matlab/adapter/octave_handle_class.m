% The class of a handle whose properties are written with a dot.

function object = recreo_object(numbers)
  object = class(struct('numbers', numbers), 'recreo_object');
end

function numbers = double(object)
  numbers = object.numbers;
end

function value = subsref(object, path)
  if path(1).type == '.'
    value = get(object.numbers, path(1).subs);
  else
    value = recreo_object(subsref(object.numbers, path(1)));
  end
  if numel(path) > 1
    value = subsref(value, path(2:end));
  end
end

function object = subsasgn(object, path, value)
  numbers = double(object);
  if path(1).type ~= '.' && numel(path) == 1
    object = recreo_object(subsasgn(numbers, path, double(value)));
  elseif path(1).type ~= '.'
    subsasgn(recreo_object(subsref(numbers, path(1))), path(2:end), value);
  elseif numel(path) == 1
    set(numbers, path.subs, value);
  else
    set(numbers, path(1).subs, subsasgn(recreo_properties('peek', numbers, lower(path(1).subs)), path(2:end), value));
  end
end

function object = horzcat(varargin)
  object = recreo_object(cell2mat(cellfun(@double, varargin, 'UniformOutput', false)));
end

function object = vertcat(varargin)
  object = horzcat(varargin{:});
end

function n = length(object)
  n = length(object.numbers);
end

function disp(object)
end
