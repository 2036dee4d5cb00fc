// The cell for MATLAB: numbl, an interpreter that has MATLAB's strings.
import { serveCell } from '../cell';
import type { MatlabCode } from '../interpreter';
import { LoadedFunction } from './function';
import { Game } from './whole';

serveCell({
  warm: () => Promise.resolve(undefined),
  open: (files, channel) => {
    const data = files.filter(({ place }) => !/\.m$/i.test(place));
    let code: MatlabCode | undefined;
    let loaded: LoadedFunction | undefined;
    return (order) => {
      if (order.do === 'call') return loaded?.call(order.arguments, order.patience);
      if (order.do === 'start') code = order.setup.code;
      if (!code) return;
      if (order.do === 'play') new Game(code, data, channel, order.patience).play(order.arguments);
      else if (order.setup.seed === undefined) new Game(code, data, channel, order.patience).begin();
      else loaded = new LoadedFunction(code, data, channel, order.setup.seed);
    };
  },
});
