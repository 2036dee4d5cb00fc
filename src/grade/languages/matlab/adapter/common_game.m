% The keyboard and the dialogs of a whole game, in both interpreters. grade/running/listener.hpp describes the events.

function recreo_play(main, results, given)
  % What a game's function returns counts as printed, after the name of each result.
  values = cell(size(results));
  [values{1:numel(results)}] = main(given{:});
  cellfun(@recreo_show, results, values);
end

function recreo_show(name, value)
  value = recreo_plain(value);
  if isstruct(value) && isscalar(value)
    cellfun(@recreo_show, fieldnames(value), struct2cell(value));
  elseif iscell(value)
    cellfun(@(part) recreo_show(name, part), value);
  elseif ischar(value)
    fprintf('%s: %s\n', name, value);
  elseif isnumeric(value) || islogical(value)
    fprintf('%s:%s\n', name, sprintf(' %g', value));
  end
end

function exit(varargin)
  recreo_stop();
end

function value = input(prompt, varargin)
  if nargin > 2 || (nargin == 2 && ~strncmpi(recreo_plain(varargin{1}), 's', 1))
    recreo_mistake('input: the prompt can be followed only by ''s''');
  end
  fprintf(strrep(recreo_plain(prompt), '%', '%%'));
  reply = recreo_ask('ask', []);
  value = reply(2:end);
  if nargin == 1 && recreo_means_variable(value) && evalin('caller', ['exist(''' value ''', ''var'')'])
    value = evalin('caller', value);
  elseif nargin == 1
    value = recreo_evaluated(strtrim(value));
  elseif isempty(value)
    value = '';
  end
end

function value = recreo_evaluated(typed)
  % What MATLAB would refuse is taken as if it had been typed in quotes, or in brackets.
  value = [];
  if isempty(typed)
    return
  elseif ~any(isletter(typed))
    value = str2num(typed);
  end
  if isempty(value)
    value = regexprep(typed, '^''(.*)''$', '$1');
  end
end

function state = pause(varargin)
  if nargout > 0
    state = recreo_switch('pause');
  end
  if nargin == 0
    if strcmp(recreo_switch('pause'), 'on')
      recreo_tell('pause', [], []);
    end
  elseif ~isnumeric(varargin{1}) && ~strcmpi(recreo_plain(varargin{1}), 'query')
    recreo_switch('pause', lower(recreo_plain(varargin{1})));
  elseif isnumeric(varargin{1})
    recreo_live('delay', 0, varargin{1});
  end
end

function recreo_live(kind, ax, value)
  % For what only a person who watches would notice. numbl_live.m replaces it.
end

function key = waitforbuttonpress()
  uiwait();
  key = 1;
end

function uiwait(varargin)
  % Enter closes a message. With a time limit, nobody has to.
  if nargin < 2
    recreo_tell('pause', [], []);
  end
end

function waitfor(varargin)
  if nargin > 1
    recreo_lacks('waitfor');
  end
  uiwait();
end

function choice = recreo_choice(dialog, question, buttons, usual)
  % A button is pressed by its number, its label or an initial that is only its own. Enter presses the `usual` one.
  recreo_message(question);
  for k = 1:numel(buttons)
    fprintf('%d. %s\n', k, buttons{k});
  end
  typed = lower(input('', 's'));
  choice = find(strcmp(lower(buttons), typed), 1);
  if isempty(typed)
    choice = usual;
  elseif any(str2double(typed) == 1:numel(buttons))
    choice = str2double(typed);
  elseif isempty(choice)
    choice = find(cellfun(@(label) strncmpi(label, typed, numel(typed)), buttons));
  end
  if ~isscalar(choice)
    choice = recreo_no_choice(dialog, question, buttons, usual);
  end
end

function choice = recreo_no_choice(dialog, question, buttons, usual)
  % Nobody could give that answer. numbl_live.m replaces this.
  recreo_lacks(dialog);
end

function choice = menu(title, varargin)
  options = cellfun(@(given) reshape(recreo_texts(given), 1, []), varargin, 'UniformOutput', false);
  choice = recreo_choice('menu', title, recreo_plain([options{:}]), 1);
end

function label = questdlg(question, varargin)
  % After the title come the buttons, if they are not the usual three, and then the one that Enter presses.
  given = recreo_plain(varargin(2:end));
  buttons = {'Yes', 'No', 'Cancel'};
  if numel(given) > 1
    buttons = given(1:end - 1);
  end
  usual = 1;
  if ~isempty(given) && isstruct(given{end})
    usual = find(strcmp(buttons, recreo_plain(given{end}.Default)), 1);
  elseif ~isempty(given)
    usual = find(strcmp(buttons, given{end}), 1);
  end
  label = buttons{recreo_choice('questdlg', question, buttons, usual)};
end

function [choice, is_chosen] = listdlg(varargin)
  given = recreo_plain(varargin);
  items = reshape(cellstr(recreo_option(given, 'ListString', [])), 1, []);
  choice = recreo_choice('listdlg', recreo_option(given, 'PromptString', ''), items, ...
                         recreo_option(given, 'InitialValue', 1));
  is_chosen = 1;
end

function answers = inputdlg(prompts, varargin)
  answers = reshape(recreo_texts(prompts), [], 1);
  for k = 1:numel(answers)
    fprintf('%s', answers{k});
    answers{k} = input('', 's');
    if isempty(answers{k}) && nargin > 3  % the field keeps what it had
      usual = recreo_texts(varargin{3});
      answers{k} = usual{k};
    end
  end
end
