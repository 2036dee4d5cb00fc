% For a game that a person watches in the lab: its waits, the words on its figures, and slips at its menus.

function recreo_live(kind, ax, value)
  if strcmp(kind, 'delay')
    if strcmp(recreo_switch('pause'), 'on')
      recreo_tell('delay', double(value), []);
    end
    return
  end
  % In the order of Styling::Part.
  part = find(strcmp(kind, {'title', 'xlabel', 'ylabel', 'xticklabel', 'clim', 'closed'})) - 1;
  for one = ax
    websave('styling', [one, part], strjoin(recreo_live_texts(value), char(31)));
  end
end

function choice = recreo_no_choice(varargin)
  choice = recreo_choice(varargin{:});
end

function texts = recreo_live_texts(value)
  value = recreo_plain(value);
  texts = {};
  if ischar(value)
    texts = reshape(cellstr(value), 1, []);
  elseif iscell(value)
    for k = 1:numel(value)
      texts = [texts, recreo_live_texts(value{k})];
    end
  elseif isnumeric(value)
    for k = 1:numel(value)
      texts{k} = num2str(value(k));
    end
  end
end

function handles = recreo_live_label(kind, count, given)
  if numel(given) > 1 && isnumeric(given{1}) && isscalar(given{1})
    recreo_live(kind, recreo_number(given{1}), given{2});
  elseif ~isempty(given) && ~isempty(recreo_canvas('open'))
    recreo_live(kind, recreo_canvas('axes'), given{1});
  end
  handles = recreo_handles(count, kind);
end

function varargout = title(varargin)
  varargout = recreo_live_label('title', nargout, varargin);
end

function varargout = xlabel(varargin)
  varargout = recreo_live_label('xlabel', nargout, varargin);
end

function varargout = ylabel(varargin)
  varargout = recreo_live_label('ylabel', nargout, varargin);
end

function varargout = xticklabels(varargin)
  varargout = recreo_live_label('xticklabel', nargout, varargin);
end

function varargout = caxis(varargin)
  varargout = recreo_live_label('clim', nargout, varargin);
end

function varargout = clim(varargin)
  varargout = recreo_live_label('clim', nargout, varargin);
end
