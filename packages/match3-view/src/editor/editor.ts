import { signal } from '@preact/signals';
import { LevelEditor, MyLevels, nameOfDraft, TRIAL_ID, Trial } from '@puzzle/three-kit/editor';
import { gapsFor } from '../picture/theme-gaps';
import type { Config } from '../rules-types';
import type { View } from '../ui/view';
import type { AdmitRules } from './admit';
import { customLevel } from './custom-level';
import { type Draft, newDraft } from './draft/draft';
import { readStoredDraft } from './keep/stored-draft';
import { draftErrors } from './review/board-errors';
import { errorOn, type Finding } from './review/finding';
import { Reviewer } from './review/reviewer';
import { FIRST_SEED, playableConfig, startError } from './review/start-error';
import { CellPictures } from './ui/cell-pictures';

/** All that the editor's screens share: My Levels, the level that is open, its review and its trial. */
export class Editor extends LevelEditor<Draft> {
  readonly trial;
  readonly pictures: CellPictures;
  readonly reviewer = new Reviewer();
  /** The id of the tool in hand, and for each tool the position of its brush. */
  readonly tool = signal('block');
  readonly brushes = signal<Readonly<Record<string, number>>>({});

  /** `model` is the config of one of the game's own levels. */
  constructor(
    readonly view: View,
    readonly rules: AdmitRules,
    private readonly model: Config,
  ) {
    super(new MyLevels(view.app.kit.vault, (data) => readStoredDraft(data, view.theme, rules)));
    const { app, theme } = view;
    this.trial = new Trial(app);
    this.pictures = new CellPictures(app.kit.stage, theme);
  }

  /** Whether the game has a model and a lesson for a kind of thing. */
  readonly offers = (kind: string): boolean => !gapsFor(this.view.theme, { kind }, false).length;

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
    else this.startTrial({ ...draft, name: nameOfDraft(draft) }, origin);
  }

  /** Plays a draft that `startError` passes, on a fresh deal. */
  startTrial(draft: Draft, origin?: readonly string[]): void {
    const [fresh] = crypto.getRandomValues(new Uint32Array(1));
    const seed = startError(this.rules, playableConfig(draft), fresh) ? FIRST_SEED : fresh;
    this.trial.start(customLevel(draft, TRIAL_ID, seed), origin);
  }

  protected newDraft(name: string): Draft {
    return newDraft(name, this.model, this.view.theme.gems.length);
  }
}
