% Calls a student's function for each line on descriptor 3, and writes the events of grade/running/listener.hpp on
% descriptor 4. An error's words are what recreo_failure makes of it. One that the student caught follows the value.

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
        value = recreo_answer(value);
      end
      value(value < 32) = ' ';
      events = sprintf('\x1ereturned\t\t0\t0\t%.400s\n', [' ' value]);
      words = recreo_caught();
    catch failure
      events = '';
      words = recreo_failure(failure);
      recreo_caught();
    end
    channel = fopen('/dev/fd/4', 'w');
    fprintf(channel, '%s\x1e%s\t\t0\t0\t%.400s\n', events, merge(isempty(words), 'finished', 'crashed'), [' ' words]);
    fclose(channel);
  end
end

function varargout = input(varargin)
  error('recreo:keyboard', 'keyboard');
end

function keyboard(varargin)
  input();
end
