% What the common stand-ins need of numbl. It lets its host replace a function but not add one, so the way to
% web/lab/worker/matlab/execution.ts is through `websave`, which no game needs.

function recreo_tell(kind, fields, values)
  websave('tell', kind, fields, values);
end

function recreo_mark(kind, fields)
  websave('mark', kind, fields);
end

function reply = recreo_ask(kind, fields, is_repeat)
  reply = websave('ask', kind, fields, nargin > 2 && is_repeat);
end

function recreo_stop()
  websave('stop', 'finished');
end

function handles = recreo_object(numbers)
  % By this fraction, which no program makes itself, internals.ts knows a handle in handle.Property.
  handles = numbers + 2 ^ -12;
end

function mlock()
  % internals.ts keeps the persistent variables of every recreo_ function from `clear all`.
end
