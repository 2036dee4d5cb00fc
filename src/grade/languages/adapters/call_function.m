% Calls a student's function for each question on descriptor 3, and answers on descriptor 4 in the form that
% adapter.hpp describes. An error is `failure` and what recreo_failure makes of it. One that the student
% caught is `swallowed` and the same, followed by a tab and the answer.

function recreo_call(name, seed)
  mlock();  % against the student's `clear all`
  rand('state', seed);
  randn('state', seed);
  while true
    % The channels are opened anew each time, against the student's `fclose all`. fgetl would wait for the
    % line after this one; fscanf does not.
    channel = fopen('/dev/fd/3');
    question = fscanf(channel, "%[^\n]", 1);
    if isempty(question)
      return
    end
    fclose(channel);
    values = eval(['{' question '}']);
    try
      value = feval(recreo_function(name), values{:});
      if ~(ischar(value) && isrow(value))
        value = recreo_text(value);
      end
      value(value < 32) = ' ';
      line = ['value 0 ' value];
      swallowed = recreo_caught();
      if ~isempty(swallowed)
        line = ['swallowed ' swallowed "\t" line];
      end
    catch failure
      line = ['failure ' recreo_failure(failure)];
      recreo_caught();
    end
    channel = fopen('/dev/fd/4', 'w');
    fprintf(channel, '%.400s\n', line);
    fclose(channel);
  end
end

function text = recreo_text(value)
  value = recreo_plain(value);
  if isempty(value)
    text = '';
  elseif ischar(value) && isrow(value)
    text = value;
  elseif iscellstr(value) && isscalar(value)
    text = value{1}(:)';
  elseif (isnumeric(value) || islogical(value) || ischar(value)) && ismatrix(value) && numel(value) < 20
    text = mat2str(value);
  else
    text = class(value);
  end
end

function varargout = input(varargin)
  error('recreo:keyboard', 'keyboard');
end

function keyboard(varargin)
  input();
end
