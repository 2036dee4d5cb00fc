function recreo_adapter(name, seed)
  % Calls a student's function for each question on descriptor 3, and answers on descriptor 4 in the form
  % that events.hpp describes.
  mlock();  % against the student's `clear all`
  warning('off', 'all');
  rand('state', seed);
  randn('state', seed);
  replace_console();
  try
    nargin(name);  % parses the file
  catch failure
    reply(syntax_error(failure.message));
    return
  end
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
    reply(answer(name, values{:}));
  end
end

function replace_console()
  % Nobody is at the keyboard or the screen.
  for name = {'input', 'keyboard'}
    eval(['function varargout = ' name{1} '(varargin), error(''recreo:keyboard'', ''keyboard''); end']);
  end
  for name = {'clc', 'pause'}
    eval(['function ' name{1} '(varargin), end']);
  end
end

function line = answer(name, varargin)
  try
    value = feval(name, varargin{:});
    if ~(ischar(value) && isrow(value))
      value = as_text(value);
    end
    line = ['value 0 ' value];
  catch failure
    if finds_helper(failure)
      line = answer(name, varargin{:});
    elseif left_unset(failure, name)
      line = 'value 0';
    elseif strcmp(failure.identifier, 'recreo:keyboard')
      line = sprintf('keyboard %d', line_of(failure, name));
    else
      line = sprintf('exception %d %s', line_of(failure, name), failure.message);
    end
  end
end

function text = as_text(value)
  if isempty(value)
    text = '';
  elseif iscellstr(value) && isscalar(value)
    text = value{1}(:)';
  elseif (isnumeric(value) || islogical(value) || ischar(value)) && ismatrix(value) && numel(value) < 20
    text = mat2str(value);
  else
    text = class(value);
  end
end

function found = finds_helper(failure)
  % The student's folder joins the path only when it has a function that is missed, as it may also hold the
  % whole class's files, and one of those could be called min.m.
  persistent joined = false;
  found = ~joined && strcmp(failure.identifier, 'Octave:undefined-function') && ...
          exist(['origin/' strtok(failure.message, '''') '.m'], 'file');
  if found
    addpath('origin', '-end');
    joined = true;
  end
end

function unset = left_unset(failure, name)
  % Octave reports a result that was never set as an undefined name in the header, away from the line it is on.
  near = regexp(failure.message, ' undefined near line (\d+)', 'tokens', 'once');
  unset = ~isempty(near) && strcmp(failure.stack(1).name, name) && str2double(near{1}) < failure.stack(1).line;
end

function line = line_of(failure, name)
  line = 0;
  for frame = failure.stack(:)'
    if frame.line > 0 && any(strfind(frame.file, ['/' name '.m']))
      line = frame.line;
      return
    end
  end
end

function line = syntax_error(message)
  % Octave writes "parse error near line N of file F", a blank line and then the reason.
  number = sscanf(message, 'parse error near line %d', 1);
  lines = ostrsplit(message, "\n", true);
  reason = strrep(strtrim(lines{min(2, end)}), 'syntax error', '');
  line = sprintf('syntax %d %s', max([number, 0]), reason);
end

function reply(line)
  line(line < 32) = ' ';
  channel = fopen('/dev/fd/4', 'w');
  fprintf(channel, '%.300s\n', line);
  fclose(channel);
end
