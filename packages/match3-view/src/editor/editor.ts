import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { gapsFor } from '../picture/theme-gaps';
import type { Config } from '../rules-types';
import type { View } from '../ui/view';
import type { AdmitRules } from './admit';
import { type Draft, newDraft } from './draft/draft';
import { History } from './draft/history';
import { MAX_LEVELS, MyLevels } from './keep/my-levels';
import { nameOfDraft } from './keep/pack-file';
import { readStoredLevel, type StoredLevel } from './keep/stored-level';
import { draftErrors } from './review/board-errors';
import { errorOn, type Finding } from './review/finding';
import { Reviewer } from './review/reviewer';
import { FIRST_SEED, playableConfig, startError } from './review/start-error';
import { Trial } from './trial';
import { CellPictures } from './ui/cell-pictures';

export const FROM_LIST = ['menu', 'my-levels'];
export const FROM_EDITOR = [...FROM_LIST, 'editor'];

/** All that the editor's screens share: My Levels, the level that is open, its review and its trial. */
export class Editor {
  readonly levels: MyLevels;
  readonly trial: Trial;
  readonly pictures: CellPictures;
  readonly reviewer = new Reviewer();
  /** The id of the tool in hand, and for each tool the position of its brush. */
  readonly tool = signal('block');
  readonly brushes = signal<Readonly<Record<string, number>>>({});
  /** What last happened in My Levels. */
  readonly report = signal<{ readonly text: string; readonly isError?: boolean } | undefined>(undefined);
  private readonly opened = signal<{ readonly level: StoredLevel; readonly history: History<Draft> } | undefined>(
    undefined,
  );

  /** `model` is the config of one of the game's own levels. */
  constructor(
    readonly view: View,
    readonly rules: AdmitRules,
    private readonly model: Config,
  ) {
    const { app, theme } = view;
    this.levels = new MyLevels(app.kit.vault, (data) => readStoredLevel(data, theme, rules));
    this.trial = new Trial(app, rules);
    this.pictures = new CellPictures(app.kit.stage, theme);
    // Another tab's edit is one more step, which Undo takes back.
    this.levels.all.subscribe((all) => {
      const { level, history } = this.opened.peek() ?? {};
      const latest = all.find(({ id }) => id === level?.id);
      if (latest) history?.change(latest.draft);
    });
  }

  /** Whether the game has a model and a lesson for a kind of thing. */
  readonly offers = (kind: string): boolean => !gapsFor(this.view.theme, { kind }, false).length;

  /** Of the level that is open. Only the screens that follow `open` may read it. */
  get history(): History<Draft> {
    return this.opened.value?.history as History<Draft>;
  }

  get draft(): Draft {
    return this.history.present;
  }

  /** A level that is opened again keeps its undo steps. */
  open(level: StoredLevel): void {
    this.report.value = undefined;
    if (this.opened.peek()?.level.id !== level.id) this.opened.value = { level, history: new History(level.draft) };
  }

  /** Adds a level to My Levels and opens it, or says that there is no room. */
  add(draft: Draft): boolean {
    const level = this.levels.add(draft);
    if (level) this.open(level);
    else
      this.report.value = { text: t`My Levels holds at most ${MAX_LEVELS} levels. Delete one first.`, isError: true };
    return level !== undefined;
  }

  addNew(): boolean {
    const names = this.levels.all.peek().map(({ draft }) => draft.name);
    const nameAt = (number: number): string => t`My Level ${number}`;
    let number = 1;
    while (names.includes(nameAt(number))) number++;
    return this.add(newDraft(nameAt(number), this.model, this.view.theme.gems.length));
  }

  /** Keeps a copy of a shared level, unless there is one already. */
  keep(draft: Draft): void {
    if (this.levels.findSame(draft) || this.add(draft)) this.report.value = { text: t`A copy is in My Levels.` };
  }

  remove(): void {
    const id = this.opened.peek()?.level.id;
    if (id) this.levels.remove(id);
  }

  /** Changes with the same `run` are one step for Undo. Returns whether anything changed. */
  change(draft: Draft, run?: unknown): boolean {
    const changed = this.history.change(draft, run);
    if (changed) this.save();
    return changed;
  }

  undo(): void {
    this.history.undo();
    this.save();
  }

  redo(): void {
    this.history.redo();
    this.save();
  }

  /** What keeps the open level from being played or shared, if anything does. */
  private blocker(): Finding | undefined {
    const [known] = draftErrors(this.draft);
    const code = known ? undefined : startError(this.rules, playableConfig(this.draft), FIRST_SEED);
    return code ? errorOn(code) : known;
  }

  share(): void {
    this.view.app.kit.show(this.blocker() ? 'editor-review' : 'editor-share');
  }

  play(origin: readonly string[]): void {
    const { draft } = this;
    if (this.blocker()) this.view.app.kit.show('editor-review');
    else this.trial.start({ ...draft, name: nameOfDraft(draft) }, origin);
  }

  private save(): void {
    const { level, history } = this.opened.peek() ?? {};
    if (level && history) this.levels.save({ ...level, draft: history.present });
  }
}
