import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { History } from './history';
import type { NamedDraft } from './level-name';
import { MAX_LEVELS, type MyLevels, type StoredLevel } from './my-levels';

/** The screens that a trial leads back to. */
export const FROM_LIST = ['menu', 'my-levels'];
export const FROM_EDITOR = [...FROM_LIST, 'editor'];

/** What any editor's screens share: My Levels, and the level that is open with its undo steps. Each edit is saved. */
export abstract class LevelEditor<Draft extends NamedDraft> {
  /** What last happened in My Levels. */
  readonly report = signal<{ readonly text: string; readonly isError?: boolean } | undefined>(undefined);
  private readonly opened = signal<
    { readonly level: StoredLevel<Draft>; readonly history: History<Draft> } | undefined
  >(undefined);

  constructor(readonly levels: MyLevels<Draft>) {
    // Another tab's edit is one more step, which Undo takes back.
    levels.all.subscribe((all) => {
      const { level, history } = this.opened.peek() ?? {};
      const latest = all.find(({ id }) => id === level?.id);
      if (latest) history?.change(latest.draft);
    });
  }

  /** Shows the open level's link, or else why it cannot be shared. */
  abstract share(): void;

  /** Starts a trial of the open level that leads back to the screens `origin`, or else shows why it cannot. */
  abstract play(origin: readonly string[]): void;

  /** What New Level starts from. */
  protected abstract newDraft(name: string): Draft;

  /** Of the level that is open. Only the screens that follow `open` may read it. */
  get history(): History<Draft> {
    return this.opened.value?.history as History<Draft>;
  }

  get draft(): Draft {
    return this.history.present;
  }

  /** A level that is opened again keeps its undo steps. */
  open(level: StoredLevel<Draft>): void {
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
    return this.add(this.newDraft(nameAt(number)));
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

  private save(): void {
    const { level, history } = this.opened.peek() ?? {};
    if (level && history) this.levels.save({ ...level, draft: history.present });
  }
}
