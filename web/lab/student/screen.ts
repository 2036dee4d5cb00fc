// The student's screen: the statement, the code, a place to try it out, and how far it has come.
import { failureOf } from '../../src/core';
import { button, el, fill, icon, reveal } from '../../src/dom';
import type { Child } from '../../src/dom';
import { announce } from '../../src/notices';
import type { Block, Text } from '../../src/protocol';
import type { Screen } from '../../src/screen';
import { joined } from '../../src/words';
import { CaseView } from '../case-view';
import { Drafts } from '../drafts';
import { card, LabPage, Meter } from '../frame';
import { takeDrops } from '../picking';
import { setUpOf } from '../protocol';
import type { Assignment, Exercise, Explanation, Place, SetUp, SourceFile } from '../protocol';
import { lineLink, prose } from '../results';
import { hasOtherPlots, isC } from '../source-kinds';
import { labWords } from '../words';
import type { LabWorker } from '../workers';
import { Workspace } from '../workspace';
import { Checking, waysIn } from './checking';
import type { Checked } from './checking';
import { Console } from './console';
import { Duel } from './duel';
import { ProgressView, thingsToBuild } from './progress';
import { studentWords } from './words';

/** The console, a case or a duel. One is open at a time. */
interface Panel {
  readonly element: HTMLElement;
  close(): void;
}

export class StudentScreen implements Screen {
  readonly element: HTMLElement;
  readonly title: Text;
  private readonly setUp: SetUp;
  private readonly drafts: Drafts;
  private readonly workspace: Workspace;
  private readonly checkButton = button(
    { class: 'primary' },
    () => void this.check(),
    icon('tick'),
    labWords.check,
  );
  private readonly meter = new Meter(() => this.stop());
  private readonly stale = el('p', { class: 'stale', hidden: '' }, labWords.stale);
  private readonly outcome = el('div');
  private readonly toBuild: HTMLElement;
  private readonly result: HTMLElement;
  private drops?: AbortController;
  private checking?: Checking;
  private desk?: LabWorker;
  private panel?: Panel;
  private checked?: SourceFile[];

  constructor(exercise: Exercise, assignment: Assignment, statement: Block[]) {
    const { settings, extensions } = assignment;
    this.title = joined([exercise.title, labWords.lab], ': ');
    this.setUp = setUpOf(exercise, settings);
    this.drafts = new Drafts(exercise.id);
    this.toBuild = thingsToBuild(
      assignment,
      exercise.isFunction ? studentWords.howToWorkOnFunction : studentWords.howToWork,
    );
    const sheet = el(
      'details',
      { class: 'card statement' },
      el('summary', {}, labWords.statement),
      extensions.includes('.c') && el('p', { class: 'callout' }, labWords.noC),
      prose(statement.slice(1)),
    );
    const actions = exercise.isFunction
      ? [
          this.checkButton,
          button({}, () => this.startDuel(false), labWords.playAgainst),
          button({}, () => this.startDuel(true), labWords.watchCops),
        ]
      : [button({}, () => this.run(), icon('play'), studentWords.run), this.checkButton];
    this.workspace = new Workspace(exercise, extensions, {
      onChange: () => this.compare(),
      shortcut: { label: labWords.check, action: () => void this.check() },
      actions: el('div', { class: 'actions' }, ...actions),
      offersStart: true,
    });
    this.result = el(
      'section',
      { class: 'card outcome', 'aria-label': labWords.result },
      this.meter.element,
      this.stale,
      this.outcome,
    );
    this.settle([this.toBuild]);
    const columns = el(
      'div',
      { class: 'columns' },
      card('program', labWords.yourProgram, this.workspace.element),
      el('div', { class: 'column' }, this.result),
    );
    const frame = new LabPage(exercise, 'student', sheet, columns);
    frame.carry(settings);
    this.element = frame.element;
  }

  shown(): void {
    this.drops = takeDrops(this.element, (files) => void this.workspace.open(files));
  }

  close(): void {
    this.drops?.abort();
    this.endCheck();
    this.workspace.close();
  }

  private get isEdited(): boolean {
    return JSON.stringify(this.checked) !== JSON.stringify(this.workspace.files);
  }

  private get obstacle(): Text | undefined {
    if (this.workspace.isEmpty) return labWords.nothingToCheck;
    return this.workspace.files.every(({ name }) => isC(name)) ? labWords.noC : undefined;
  }

  private compare(): void {
    this.stale.hidden = !this.checked || !this.isEdited;
  }

  private linkTo(place: Place, sources = this.workspace.files): HTMLElement {
    return lineLink(place, sources, (to) => this.workspace.goTo(to));
  }

  private endCheck(): void {
    this.closePanel();
    this.checking?.stop();
    this.desk?.stop();
  }

  private stop(): void {
    this.checking?.stop();
    this.settle([el('p', { role: 'status' }, labWords.stopped), this.toBuild]);
    this.checkButton.focus();
  }

  private settle(outcome: Child[], checked?: SourceFile[]): void {
    this.checked = checked;
    this.meter.hide();
    this.compare();
    fill(this.outcome, ...outcome);
  }

  private refuse(problem: Text): void {
    this.settle([el('p', { class: 'problem', role: 'alert' }, problem), this.toBuild]);
    reveal(this.outcome.firstElementChild ?? this.result);
  }

  /** `played` are the answers of a game that was played to show the way. */
  private async check(played?: string[]): Promise<void> {
    const { files } = this.workspace;
    this.endCheck();
    if (this.obstacle) return this.refuse(this.obstacle);
    this.workspace.keepVersion();
    this.settle([]);
    this.checking = new Checking(this.setUp, files, (doing, share) => this.meter.show(doing, share));
    this.meter.show(labWords.reading);
    reveal(this.result);
    try {
      const known = this.drafts.way();
      const checked = await this.checking.best(played ? waysIn(played) : known.length > 0 ? [known] : []);
      this.desk = checked.desk;
      if (checked.way.length > 0) this.drafts.keepWay(checked.way);
      this.showProgress(checked, files, played !== undefined);
    } catch (error) {
      const failure = failureOf(error);
      if (failure) this.refuse(failure.text);
    }
  }

  private showProgress(checked: Checked, files: SourceFile[], wasShownWay: boolean): void {
    const { progress, way } = checked;
    const leads = {
      lineLink: (place: Place) => this.linkTo(place, files),
      runCase: (explanation: Explanation, opener: HTMLElement) => this.runCase(checked, explanation, opener),
    };
    const hasWay = way.length > 0;
    const view = new ProgressView(
      progress,
      leads,
      hasWay &&
        el('p', { class: 'callout' }, studentWords.wayTaken(way.map((one) => one || 'Enter').join(', '))),
      progress.mayBeLost &&
        progress.checks[progress.next ?? -1]?.outcome === 'unknown' &&
        el(
          'div',
          { class: 'way' },
          el('p', {}, wasShownWay && !hasWay ? studentWords.wayUseless : studentWords.mayBeLost),
          button({}, () => this.run(true), icon('play'), studentWords.showWay),
        ),
    );
    this.settle([view.element], files);
    if (!this.panel?.element.isConnected) {
      reveal(view.element.querySelector('.next > button:last-of-type, .next > p:last-child') ?? view.heading);
      reveal(view.heading);
    }
    announce(...view.summary);
  }

  private run(showsWay = false): void {
    if (this.obstacle) return this.refuse(this.obstacle);
    const host = {
      setUp: this.setUp,
      program: () => {
        this.workspace.keepVersion();
        return { files: this.workspace.files, shown: this.workspace.shownName };
      },
      lineLink: (place: Place) => this.linkTo(place),
      onClose: () => this.dismissPanel(),
    };
    const take = button({ class: 'primary' }, () => void this.check(playing.answers), studentWords.takeWay);
    const playing: Console = new Console(
      host,
      this.workspace.files.some(({ text }) => hasOtherPlots(text)) &&
        el('p', { class: 'help' }, studentWords.otherPlots),
      showsWay && el('div', { class: 'way' }, el('p', {}, studentWords.aboutWay), take),
    );
    this.openPanel(playing);
    playing.start();
  }

  private runCase({ desk, setUp, progress }: Checked, failure: Explanation, opener: HTMLElement): void {
    const source = {
      desk,
      setUp,
      student: 0,
      program: () => ({ files: this.workspace.files, checked: progress.file }),
      isEdited: () => this.isEdited,
      lineLink: (place: Place) => this.linkTo(place),
    };
    const view = new CaseView(source, failure, labWords.caseOf(failure.heading), () => opener.focus());
    this.openPanel(view);
    void view.run();
  }

  private startDuel(isWatched: boolean): void {
    this.workspace.keepVersion();
    const duel = new Duel(() => this.dismissPanel());
    this.openPanel(duel);
    duel.start(this.setUp, this.workspace.files, isWatched);
  }

  private openPanel(panel: Panel): void {
    this.closePanel();
    this.panel = panel;
    this.result.before(panel.element);
    panel.element.focus({ preventScroll: true });
    panel.element.scrollIntoView({ block: 'start' });
  }

  private dismissPanel(): void {
    this.closePanel();
    this.checkButton.focus();
  }

  private closePanel(): void {
    this.panel?.close();
    this.panel?.element.remove();
    this.panel = undefined;
  }
}
