% Plays a whole game in Octave for each line that it is sent. grade/running/listener.hpp describes the events.

function recreo_serve(results, has_persistent, scripts)
  mlock();
  dup2(stdout, stderr);  % the student sees both on one screen
  fprintf('\x1eready\t\t0\t0\t\n');
  while true
    fflush(stdout);
    % fgetl would wait for the line after this one; fscanf does not.
    command = sscanf(fscanf(stdin, " %[^\n]", 1), '%f')';
    if isempty(command)
      return
    end
    clear('-global');
    if has_persistent
      clear('-functions');
    end
    builtin('rand', 'state', 1);
    recreo_draws([]);
    recreo_switch();
    recreo_properties('reset', 0);
    recreo_canvas('reset');
    recreo_lap('begin', command(1));
    recreo_ask('begin', command(2));
    if command(2)
      recreo_state([], scripts);
    end
    try
      recreo_play(@recreo_main, results, num2cell(command(3:end)));
      words = '';
    catch failure
      words = recreo_failure(failure);
    end
    % All that follows a lack of ours is in doubt, a later error too.
    doubt = recreo_swallowed();
    words = merge(isempty(doubt), words, doubt);
    ending = recreo_lap('ending');
    if isempty(ending)
      ending = sprintf('%s\t\t0\t0\t%s', merge(isempty(words), 'finished', 'crashed'), words);
    end
    fprintf('\x1e%s\n', ending);
  end
end

function site = recreo_site(stack)
  % The student's file and line that are running, and the line that called them.
  mlock();
  persistent folder = getenv('RECREO_CODE');
  persistent width = numel(folder);
  files = {stack.file};
  % Work with classes lies in the folder that also has the adapter's.
  places = find(strncmp(files, folder, width) & ~strncmp(files, [folder '.recreo/'], width + 8), 2);
  if isempty(places)
    site = "\t0\t0";
  else
    site = sprintf('%s\t%d\t%d', files{places(1)}(width + 1:end), [stack.line](places([1, end])));
  end
end

function recreo_tell(kind, fields, values)
  fprintf('\x1e%s\t\t0\t0\t%s%s\n', kind, sprintf('%d\t', fields), sprintf('%g ', values));
end

function recreo_mark(kind, fields)
  puts(["\036", kind, "\t", recreo_site(dbstack()), sprintf("\t%d", fields), "\n"]);
end

function reply = recreo_ask(kind, fields, is_repeat)
  % A game begins with a call that says whether it is watched.
  persistent is_watched = false;
  if kind(1) == 'b'
    mlock();
    is_watched = fields ~= 0;
    return
  end
  stack = dbstack();
  state = '';
  if is_watched && (nargin < 3 || ~is_repeat)
    state = recreo_state(stack);
  end
  % fprintf would make a system call for each piece.
  puts([state, "\036", kind, "\t", recreo_site(stack), sprintf("\t%d", fields), "\n"]);
  fflush(stdout);
  reply = fscanf(stdin, " %[^\n]", 1);
  if isempty(reply) || reply(1) == '!'
    recreo_stop();
  end
  recreo_lap('event');
end

function recreo_stop()
  recreo_lap('stop');
end

function result = recreo_lap(action, seconds)
  % Every `while` of the student's calls this, which is how an endless one is found, with its line. It also ends a
  % game whose own `catch` has swallowed the first request.
  persistent laps = 0;
  persistent since = 0;
  persistent patience = 0;
  persistent ending = '';
  result = true;
  if nargin == 0
    laps += 1;
    if laps == 50
      since = cputime();
    elseif laps > 50 && mod(laps, 50) == 0 && isempty(ending) && cputime() - since > patience
      ending = sprintf('endless\t%s\t', recreo_site(dbstack(1)));
    end
  elseif action(1) == 'e' && action(2) == 'v'
    laps = 0;
  elseif strcmp(action, 'begin')
    mlock();
    [laps, patience, ending] = deal(0, seconds, '');
  elseif strcmp(action, 'stop')
    ending = "finished\t\t0\t0\t";
  else
    result = ending;
    return
  end
  if ~isempty(ending)
    error('recreo:stop', 'stop');
  end
end

function key = kbhit(varargin)
  pause();
  key = "\n";
end
