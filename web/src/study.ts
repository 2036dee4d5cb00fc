// What the odds and simulation screens share. Their settings come from their address, and keep it up to date.
import { chosenFrom, formatAddress } from './address';
import { button, el, icon } from './dom';
import type { Child } from './dom';
import type { Form } from './form';
import { notifyOf } from './notices';
import type { GameInfo, Settings, Study } from './protocol';
import { puzzlesLink } from './puzzles';
import { gamePage } from './screen';
import type { Host } from './screen';
import { LinkSharer } from './share';
import { words } from './words';

/** Leaves out the settings that the study has no field for. */
export function studyAddress(game: GameInfo, study: Study, settings: Settings): string {
  const isTaken = (key: string) => game.fields[study]?.some(({ setting }) => setting === key) ?? false;
  return formatAddress({ game: game.key, page: study, settings: chosenFrom(settings, isTaken) });
}

export function oddsLabel(game: GameInfo): Child[] {
  return [icon(game.tools.length > 0 ? 'pencil' : 'percent'), game.oddsTitle];
}

/** Links to the game's studies, kept up to date with the settings in `form`. */
export function studyLinks(game: GameInfo, form: Form, present?: Study): HTMLElement[] {
  const labels = { odds: oddsLabel(game), simulation: [icon('chart'), words.simulation] };
  return (['odds', 'simulation'] as const)
    .filter((study) => game.fields[study])
    .map((study) => {
      const link = el('a', { 'aria-current': study === present ? 'page' : 'false' }, ...labels[study]);
      const aim = () => (link.href = studyAddress(game, study, form.settings));
      form.onChange(aim);
      aim();
      return link;
    });
}

export class StudyPage {
  readonly element: HTMLElement;
  private readonly sharer: LinkSharer;

  /** `shown` gives the settings of the figures that are on the screen, unless they are out of date. */
  constructor(
    private readonly host: Host,
    private readonly game: GameInfo,
    private readonly study: Study,
    private readonly form: Form,
    shown: () => Settings | undefined,
    ...parts: Child[]
  ) {
    this.sharer = new LinkSharer(() => [
      studyAddress(game, study, shown() ?? form.settings),
      shown() ? words.sameFigures : words.sameSettings,
    ]);
    const settings = el(
      'section',
      { class: 'card settings', 'aria-label': words.settings },
      form.element,
      el('div', { class: 'tools' }, this.sharer.button),
      this.sharer.place,
    );
    const puzzles = game.puzzles > 0 && puzzlesLink(game);
    const tabs = el('nav', { class: 'tabs' }, puzzles, ...studyLinks(game, form, study));
    this.element = gamePage(game, tabs, this.wayBack(), el('div', { class: 'study' }, settings, ...parts));
  }

  /** For when the figures are about to change. */
  withdrawLink(): void {
    this.sharer.clear();
  }

  updateAddress(): void {
    this.withdrawLink();
    this.host.setAddress(studyAddress(this.game, this.study, this.form.settings));
  }

  private wayBack(): Child {
    const lastGame = this.host.lastGameOf(this.game);
    if (!lastGame) return null;
    const resume = () => void this.host.resume(lastGame).catch(notifyOf);
    return button({ class: 'quiet way-back' }, resume, icon('ArrowLeft'), words.backToGame);
  }
}
