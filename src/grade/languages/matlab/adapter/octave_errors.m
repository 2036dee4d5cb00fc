% Gathers what failure.cpp needs to know of an error in Octave.

function line = recreo_failure(failure)
  % An error as one line, which OctaveProgram::failure reads. A dash stands for a word that is empty.
  missing = recreo_missing();
  name = '-';
  if strcmp(failure.identifier, 'Octave:undefined-function') && ~isempty(missing)
    name = missing.name;
  end
  folder = getenv('RECREO_CODE');
  [raised_by, file, number] = recreo_origin(failure);
  % Only a syntax error has the path of a file in its message. The first number there is its line.
  message = failure.message;
  parts = regexp(message, ['^(.*?)' regexptranslate('escape', folder) '(?:\S*/)?(\w+)\.m(.*)$'], 'tokens', 'once');
  if ~isempty(parts)
    [file, raised_by] = deal(parts{2}, 'parser');
    number = max([0, str2double(regexp([parts{1} parts{3}], '\d+', 'match', 'once'))]);
    message = strtrim(regexprep(parts{3}, '>>>.*', ''));
  end
  identifier = failure.identifier;
  if isempty(identifier)
    identifier = '-';
  end
  message(message < 32) = ' ';
  line = sprintf('%s %s %d %s %d %s %s', raised_by, file, number, name, recreo_is_matlab(name), identifier, message);
end

function [raised_by, file, number] = recreo_origin(failure)
  % Whose code raised an error, and the student's line that led to it.
  folder = getenv('RECREO_CODE');
  [file, number, raised_by] = deal('-', 0, 'octave');
  is_bad_index = any(strcmp(failure.identifier, {'Octave:index-out-of-bounds', 'Octave:bad-index'}));
  for k = 1:numel(failure.stack)
    frame = failure.stack(k);
    [~, stem] = fileparts(frame.file);
    is_theirs = strncmp(frame.file, folder, numel(folder)) && any(strfind(getenv('RECREO_FILES'), [' ' stem ' ']));
    if is_theirs && k == 1
      raised_by = 'student';
    end
    if is_theirs && frame.line > 0
      [file, number] = deal(stem, frame.line);
      return
    end
    % These only hand on the student's own index, error or results.
    is_relay = (is_bad_index && any(strcmp(stem, {'subsref', 'subsasgn'}))) || ...
               any(strcmp(stem, {'throw', 'recreo_main', 'recreo_play', 'recreo_serve', 'recreo_call'}));
    if ~is_theirs && ~is_relay && any(strfind(frame.file, '/.recreo/'))
      raised_by = 'library';
    end
  end
end

function line = recreo_swallowed(failure)
  % As recreo_failure, for a lack of ours or of Octave's that the student's try and catch hid; or ''. It is first given
  % each error that is caught.
  mlock();
  persistent ours = [];
  line = '';
  if nargin == 1
    is_meant = any(strcmp(failure.identifier, {'recreo:mistake', 'recreo:stop', 'recreo:keyboard'}));
    if isempty(ours) && ~is_meant && strcmp(recreo_origin(failure), 'library')
      ours = failure;
    end
    return
  end
  missing = recreo_missing();
  if ~isempty(ours)
    line = recreo_failure(ours);
  elseif ~isempty(missing) && recreo_is_matlab(missing.name)
    recreo_missing(missing.name, missing.stack);
    line = recreo_failure(struct('identifier', 'Octave:undefined-function', 'message', '', 'stack', missing.stack));
  end
  ours = [];
end

function line = recreo_caught(failure)
  % Each `catch` of the student's calls this. With no argument it gives the last error as recreo_failure does, and
  % forgets it. A bad index is left out: it fails in MATLAB too, and some test for the edge that way.
  mlock();
  persistent last = [];
  if nargin == 1
    recreo_swallowed(failure);
    if ~any(strcmp(failure.identifier, {'Octave:index-out-of-bounds', 'Octave:bad-index'}))
      last = failure;
    end
  elseif isempty(last)
    line = recreo_swallowed();
  else
    line = recreo_failure(last);
    last = [];
    doubt = recreo_swallowed();
    line = merge(isempty(doubt), line, doubt);
  end
end

function result = recreo_missing(name, stack)
  % Octave calls this with each name that it cannot find. With no argument it gives the last, and forgets it.
  mlock();
  persistent last = [];
  if nargin == 0
    result = last;
    last = [];
    return
  elseif nargin == 1
    stack = dbstack(1);
  end
  last = struct('name', name, 'stack', stack);
  result = '';
end

function listed = recreo_is_matlab(name)
  % Octave has a list of what it lacks, which is slow to search and has none of the newer functions.
  mlock();
  persistent known = struct('dictionary', true, 'combinations', true, 'clip', true, 'isapprox', true, ...
                            'paddata', true, 'createArray', true, 'groupcounts', true, 'readlines', true);
  if isvarname(name) && ~isfield(known, name)
    known.(name) = ~isempty(__unimplemented__(name));
  end
  listed = isfield(known, name) && known.(name);
end
