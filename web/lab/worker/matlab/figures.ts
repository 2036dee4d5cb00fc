// Figures that are never drawn. It reports what surroundings_figures.m does on the command line.
import { RTV } from 'numbl';
import type { Handles } from './run';
import { lacks } from './trouble';
import { listOf, matrixOf, nothing, numbersOf, optionIn, rowsOf, textOf, textsOf } from './values';
import type { Numbers, StandIn, Value } from './values';

// Each does nothing, and gives a handle for any result that is asked of it.
const onlyShown = `addpoints alpha animatedline annotation area audioplayer axes bar3 beep box camroll caxis cla clc
  clearpoints clf clim colorbar commandwindow contour contourf daspect diary drawnow errorbar exportgraphics fill
  findall findobj fontsize format fplot gca getframe grid groot heatmap hold home legend line linkaxes loglog mesh
  more movegui movie patch pbaspect pcolor pie play plot plot3 print quiver rectangle refresh saveas scatter
  semilogx semilogy sgtitle shading shg sound soundsc spy stairs stem subtitle suptitle surf text tiledlayout title
  uicontrol uiwait view waitbar waitfor xlabel xline xtickangle xticklabels ylabel yline ytickangle yticklabels
  zlabel zoom addpath pause`;
const axisSettings = 'xlim ylim zlim xticks yticks';
const messages = 'errordlg helpdlg msgbox warndlg';
// They wait for a person at a window.
const dialogs = 'ginput inputdlg listdlg menu questdlg uigetfile waitforbuttonpress';

const parts = ['title', 'xlabel', 'ylabel', 'label', 'xaxis', 'yaxis', 'parent', 'children'];
const usual = new Map([
  ['position', [1, 1, 560, 420]],
  ['screensize', [1, 1, 1920, 1080]],
  ['xlim', [0, 1]],
  ['ylim', [0, 1]],
]);
// A handle is a number, as it was in older MATLAB, so that it fits in any array. No program makes these itself.
const handleFraction = 0.000244140625;

function each(names: string, standIn: (name: string) => StandIn): Record<string, StandIn> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, standIn(name)]));
}

/** The arguments that are data, without the axes before them and the options after. */
function dataIn(given: Value[]): { data: Numbers[]; hasAxes: boolean } {
  const options = given.findIndex((value) => textOf(value) !== undefined);
  const values = given.slice(0, options < 0 ? undefined : options).map(numbersOf);
  const hasAxes =
    (values.length > 1 && values[0]?.data.length === 1) || optionIn(given, 'parent') !== undefined;
  return { data: values.filter((one): one is Numbers => one !== undefined && one.data.length > 1), hasAxes };
}

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

export class Figures implements Handles {
  /** The current one last. */
  private open: { handle: number; number: number; subplot: number }[] = [];
  private figuresMade = 0;
  private handlesMade = 0;
  private readonly images = new Set<number>();
  private readonly properties = new Map<string, Value>();

  constructor(
    private readonly tell: (kind: string, ...fields: (string | number)[]) => void,
    private readonly print: (text: string) => void,
  ) {}

  has(value: unknown): value is number {
    return typeof value === 'number' && value % 1 === handleFraction;
  }

  get(handle: number, property: string): Value {
    const name = property.toLowerCase();
    const numbers = usual.get(name);
    const value = this.properties.get(`${handle} ${name}`) ?? (numbers && matrixOf(numbers));
    return value ?? (parts.includes(name) ? this.newHandle() : lacks(property));
  }

  set(handle: number, property: string, value: Value): void {
    const name = property.toLowerCase();
    const numbers = numbersOf(value);
    // A copy, as numbl changes an array in place once the program alone holds it.
    this.properties.set(`${handle} ${name}`, numbers ? matrixOf(numbers.data, numbers.shape) : value);
    if (name === 'cdata' && this.images.has(handle)) this.picture(numbers, true);
    if (name === 'ydir' && textOf(value)?.toLowerCase() === 'normal') this.tell('upright');
  }

  standIns(): Record<string, StandIn> {
    const shown =
      (show?: (given: Value[]) => number | void): StandIn =>
      (given, wanted) => {
        const handle = show?.(given);
        const handles = Array.from({ length: wanted }, () => handle ?? this.newHandle());
        return wanted > 1 ? handles : handles[0];
      };
    const isHandle: StandIn = ([value]) => listOf(value).length > 0 && listOf(value).every((one) => one > 0);
    return {
      ...each(onlyShown, () => shown()),
      ...each(axisSettings, () => (_, wanted) => (wanted > 0 ? matrixOf([0, 1]) : undefined)),
      ...each(messages, () => shown(([text]) => this.print(`${textsOf(text).join('\n')}\n`))),
      ...each(dialogs, (name) => () => lacks(name)),
      ...each('imagesc image imshow', () => shown((given) => this.image(given))),
      ...each('bar barh', () => shown((given) => this.bar(given))),
      ...each('ishandle isgraphics isvalid', () => isHandle),
      figure: shown(([number]) => this.select(listOf(number)[0])),
      gcf: shown(() => this.current().handle),
      close: ([which]) => this.close(which),
      subplot: shown(
        (given) => void (this.current().subplot = (listOf(given[2] ?? given.at(-1))[0] ?? 0) % 100),
      ),
      nexttile: shown(() => void (this.current().subplot = ++this.handlesMade % 100)),
      histogram: shown((given) => this.bars(this.histogram(given), false)),
      axis: (given, wanted) => {
        if (given.some((value) => textOf(value) === 'xy')) this.tell('upright');
        return wanted > 0 ? matrixOf([0, 1, 0, 1]) : undefined;
      },
      colormap: (_, wanted) => (wanted > 0 ? matrixOf(Array<number>(768).fill(0), [256, 3]) : undefined),
      delete: () => undefined,
      get: ([handle, name]) => this.get(listOf(handle)[0] ?? 0, textOf(name) ?? lacks('get')),
      set: ([handles, ...pairs]) => {
        for (const handle of listOf(handles))
          for (let k = 0; k + 1 < pairs.length; k += 2)
            this.set(handle, textOf(pairs[k]) ?? '', pairs[k + 1] ?? nothing());
      },
      // Only as the labels of bars.
      ...each('categorical reordercats', (name) => ([names]) => {
        const labels = textsOf(names).map((label) => RTV.char(label));
        return labels.length > 1 ? RTV.cell(labels, [1, labels.length]) : lacks(name);
      }),
    };
  }

  private newHandle(): number {
    return 1000 + ++this.handlesMade + handleFraction;
  }

  private select(wanted?: number): number {
    const number = wanted ?? (this.open.length === 0 ? 1 : this.newHandle());
    const handle = Math.floor(number) + handleFraction;
    const figure = this.open.find((one) => one.handle === handle) ?? {
      handle,
      number: ++this.figuresMade,
      subplot: 0,
    };
    this.open = [...this.open.filter((one) => one !== figure), figure];
    return handle;
  }

  private current(): Figures['open'][number] {
    const last = this.open.at(-1);
    if (last) return last;
    this.select();
    return this.current();
  }

  private close(which?: Value): void {
    const numbers = listOf(which).map(Math.floor);
    if (which === undefined) this.open.pop();
    else if (textOf(which) !== undefined) this.open = [];
    else this.open = this.open.filter(({ handle }) => !numbers.includes(Math.floor(handle)));
  }

  /** Where a call names its axes, there is no telling which they are. */
  private canvas(hasAxes: boolean): number[] {
    const { number, subplot } = this.current();
    return [hasAxes ? 0 : 100 * number + subplot, this.open.length];
  }

  private picture(matrix: Numbers | undefined, hasAxes: boolean): void {
    if (matrix?.shape.length !== 2) return;
    this.tell('matrix', ...this.canvas(hasAxes), ...matrix.shape, rowsOf(matrix).flat().join(' '));
  }

  private image(given: Value[]): number {
    const { data, hasAxes } = dataIn(given);
    this.picture(data[data.length > 2 ? 2 : 0], hasAxes);
    const handle = this.newHandle();
    this.images.add(handle);
    return handle;
  }

  private bars(heights: number[], hasAxes: boolean): void {
    this.tell('bars', ...this.canvas(hasAxes), heights.join(' '));
  }

  /** Bars side by side or stacked, one for each cop, count together. */
  private bar(given: Value[]): void {
    const { data, hasAxes } = dataIn(given);
    const heights = data.at(-1);
    this.bars(!heights ? [] : heights.shape.includes(1) ? heights.data : rowsOf(heights).map(sum), hasAxes);
  }

  private histogram(given: Value[]): number[] {
    const counts = optionIn(given, 'bincounts');
    if (counts !== undefined) return listOf(counts);
    const values = numbersOf(given[0])?.data ?? lacks('histogram');
    let edges = listOf(optionIn(given, 'binedges') ?? given[1]);
    if (edges.length === 1) lacks('histogram');
    if (edges.length === 0) {
      // For a few whole numbers, MATLAB gives each a bar.
      const [least, most] = [Math.min(1, ...values), Math.max(6, ...values)];
      edges = Array.from({ length: most - least + 2 }, (_, k) => least + k - 0.5);
    }
    return edges.slice(1).map((high, k) => {
      const isLast = k === edges.length - 2;
      return values.filter((one) => one >= (edges[k] ?? 0) && (one < high || (isLast && one === high)))
        .length;
    });
  }
}
