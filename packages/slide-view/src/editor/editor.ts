import { computed, signal } from '@preact/signals';
import type { State } from '@puzzle/slide-core';
import { FROM_EDITOR, LevelEditor, MyLevels, nameOfDraft, shortName, Trial } from '@puzzle/three-kit/editor';
import { levelOf } from '../play/levels';
import type { View } from '../ui/view';
import { boardOf, type Draft, readStoredDraft, stateOfBoard } from './draft/draft';
import { emptyLayout } from './draft/edits';
import { type Layout, layoutOf, type Piece, stateOf } from './draft/layout';
import { type Outcome, Placer, type PlacerBoard } from './draft/placer';
import { type Remark, remarkOn, remarkOnHarder } from './remarks';
import { Searches } from './search/searches';
import type { Verdict } from './search/verdict';

const USUAL_SIZE = 6;

const isPlayable = ({ kind }: Verdict): boolean => kind !== 'won' && kind !== 'unsolvable';

/** All that the editor's screens share: My Levels, the level that is open, what is known of it, and its trial. */
export class Editor extends LevelEditor<Draft> implements PlacerBoard {
  readonly trial;
  readonly placer = new Placer(this);
  readonly searches = new Searches();
  /** What the last action came to. */
  readonly remark = signal<Remark | undefined>(undefined);
  /** The text in the Paste dialog. */
  readonly pasted = signal('');
  private readonly board = computed(() => this.draft.board);
  private readonly parsed = computed(() => {
    const state = stateOfBoard(this.board.value);
    return { state, layout: layoutOf(state) };
  });

  constructor(readonly view: View) {
    super(new MyLevels(view.app.kit.vault, readStoredDraft));
    this.trial = new Trial(view.app);
  }

  get state(): State {
    return this.parsed.value.state;
  }

  get layout(): Layout {
    return this.parsed.value.layout;
  }

  setLayout(layout: Layout): void {
    this.setState(stateOf(layout));
  }

  setState(state: State): void {
    this.placer.letGo();
    this.change({ ...this.draft, board: boardOf(state) });
  }

  tell(outcome: Outcome, piece?: Piece): void {
    this.say(remarkOn(outcome, piece, this.view.theme, this.layout.hero));
  }

  override open(...level: Parameters<LevelEditor<Draft>['open']>): void {
    this.forgetAction();
    this.placer.tool.value = undefined;
    super.open(...level);
  }

  /** A level that was left empty is used again, so that looking in does not fill My Levels. */
  override addNew(): boolean {
    const { board } = this.newDraft('');
    const [newest] = this.levels.all.peek();
    if (newest?.draft.board !== board) return super.addNew();
    this.open(newest);
    return true;
  }

  /** Opens a board as a new level, or the level that has it already. Returns false if My Levels is full. */
  addBoard(state: State): boolean {
    const same = this.levels.all.peek().find(({ draft }) => draft.board === boardOf(state));
    if (same) this.open(same);
    else if (this.addNew()) this.setState(state);
    else return false;
    return true;
  }

  override undo(): void {
    this.forgetAction();
    super.undo();
  }

  override redo(): void {
    this.forgetAction();
    super.redo();
  }

  makeHarder(): void {
    this.whenJudged(({ kind, moves }) => {
      if (kind !== 'solvable' || moves === undefined) return this.say(remarkOnHarder('unproved'));
      this.remark.value = undefined;
      this.searches.findHarder(moves, (board) => {
        if (board) this.setState(stateOfBoard(board));
        this.say(remarkOnHarder(board ? 'found' : 'none'));
      });
    });
  }

  share(): void {
    this.whenJudged(() => this.view.app.kit.show('editor-share'));
  }

  play(origin: readonly string[]): void {
    this.whenJudged((verdict) => this.startTrial(verdict, origin));
  }

  showSolution(): void {
    this.whenJudged((verdict) => {
      this.startTrial(verdict, FROM_EDITOR);
      this.view.app.kit.show('trial-replay');
    });
  }

  protected newDraft(name: string): Draft {
    return { name, board: boardOf(stateOf(emptyLayout(USUAL_SIZE))) };
  }

  private startTrial({ kind, moves }: Verdict, origin: readonly string[]): void {
    const level = levelOf(this.state, kind === 'solvable' ? moves : undefined);
    this.forgetAction();
    this.trial.start({ ...level, name: shortName(nameOfDraft(this.draft)), custom: true }, origin);
  }

  /** Acts once the open board is known to be worth playing, or else shows why it is not. */
  private whenJudged(act: (verdict: Verdict) => void): void {
    this.searches.follow(this.draft.board);
    this.searches.whenJudged((verdict) =>
      isPlayable(verdict) ? act(verdict) : this.view.app.kit.show('editor-problem'),
    );
  }

  private say(remark: Remark): void {
    const { kit } = this.view.app;
    this.remark.value = remark;
    if (remark.sound) kit.sound.play(remark.sound);
    if (remark.sound === 'snap' || remark.sound === 'thud') kit.vibrate(10);
  }

  private forgetAction(): void {
    this.placer.letGo();
    this.remark.value = undefined;
  }
}
