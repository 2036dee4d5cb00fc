% What a student's function finds in numbl, in place of common_game.m.

function varargout = input(varargin)
  websave('stop', 'keyboard');
end

function keyboard(varargin)
  input();
end

function exit(varargin)
  websave('stop', 'exit');
end

function state = rng(seed, varargin)
  % The student's own seed is kept, unless it is so large that it must come from the clock.
  if nargin > 0 && strcmp(seed, 'default')
    builtin('rng', 0);
  elseif nargin > 0 && isnumeric(seed) && seed(1) < 1e9
    builtin('rng', mod(fix(seed(1)), 2 ^ 32));
  end
  if nargout > 0
    state = recreo_generator();
  end
end
