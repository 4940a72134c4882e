import { msg, t } from '@lingui/core/macro';
import type { Notation } from '@puzzle/slide-core';
import { type Message, translate } from '@puzzle/three-kit';
import { EditorIcon } from '@puzzle/three-kit/editor';
import { Button, Dialog, formatNumber } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { fitBoard } from '../../play/fit-board';
import { boardOf } from '../draft/draft';
import type { Editor } from '../editor';
import { MAX_PASTE, type Pasted, readPaste } from '../paste/read-paste';
import type { PiecePictures } from '../picture/piece-pictures';
import { SmallBoard } from './small-board';

const EXAMPLE = ['AA...B', 'C..D.B', 'CXXD.B', 'C..D..', 'E...FF', 'E.GGG.'].join('\n');

const NOTATIONS: Record<Notation, Message> = {
  'board-text': msg`Read as board text.`,
  grid: msg`Read as a grid of letters or digits.`,
  'framed-grid': msg`Read as a framed grid.`,
  'pk-grid': msg`Read as a grid with the exit K.`,
  json: msg`Read as JSON.`,
  'vehicle-table': msg`Read as a table of vehicles.`,
  'vehicle-list': msg`Read as a list of vehicles.`,
  'board-table': msg`Read as a table of boards.`,
};

/** Opens the Paste dialog with whatever is pasted outside a field. */
export function usePasteKey(editor: Editor, screen: 'paste' | 'editor-paste'): void {
  useEffect(() => {
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData('text');
      if (!text || target instanceof HTMLInputElement) return;
      editor.pasted.value = text.slice(0, MAX_PASTE);
      editor.view.app.kit.show(screen);
    };
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  }, [editor, screen]);
}

function sentencesFor({ notation, state, isInDoubt }: Pasted): string[] {
  if (!state || !notation) return [t`This cannot be read as a board.`];
  const { hero, exit, rows, cols } = state;
  return [
    translate(NOTATIONS[notation]),
    isInDoubt ? t`Is ${hero} the hero? If not, choose it below.` : t`The hero is ${hero}.`,
    ...(exit === 'right' ? [] : [t`It is turned to put the exit on the right.`]),
    ...(rows === cols && rows === fitBoard(state).size ? [] : [t`Walls fill it out to a square.`]),
  ];
}

function Choices(props: { pasted: Pasted; index: number; onChoose(index: number, hero?: string): void }): VNode {
  const { pasted, index, onChoose } = props;
  const total = formatNumber(pasted.count);
  const boards = Array.from({ length: pasted.count }, (_, at) => formatNumber(at + 1));
  return (
    <div class="actions choices">
      {pasted.count > 1 && (
        <select
          class="field"
          aria-label={t`Board`}
          value={index}
          onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
        >
          {boards.map((number, at) => (
            <option key={at} value={at}>{t`${number} of ${total}`}</option>
          ))}
        </select>
      )}
      {pasted.heroes.length > 1 && (
        <select
          class={`field ${pasted.isInDoubt ? 'in-doubt' : ''}`}
          aria-label={t`Hero`}
          value={pasted.state?.hero}
          onChange={({ currentTarget }) => onChoose(index, currentTarget.value)}
        >
          {pasted.heroes.map(({ id: hero }) => (
            <option key={hero} value={hero}>{t`Hero ${hero}`}</option>
          ))}
        </select>
      )}
    </div>
  );
}

export function PasteDialog({ editor, pictures }: { editor: Editor; pictures: PiecePictures }): VNode {
  const { kit } = editor.view.app;
  const text = editor.pasted.value;
  const [{ index, hero }, setChoice] = useState<{ index: number; hero?: string }>({ index: 0 });
  const pasted = useMemo(() => (text.trim() ? readPaste(text, index, hero) : undefined), [text, index, hero]);
  const state = pasted?.state && fitBoard(pasted.state);
  const take = (andSolve: boolean): void => {
    const isOpen = state && editor.addBoard(state);
    kit.back();
    // My Levels says why there is no room.
    if (!isOpen && kit.screen === 'editor') kit.back();
    if (!isOpen) return;
    editor.pasted.value = '';
    kit.show('editor');
    if (andSolve) editor.showSolution();
  };
  return (
    <Dialog title={t`Paste a Board`} class="paste">
      <textarea
        class="field"
        aria-label={t`The board as text`}
        placeholder={EXAMPLE}
        maxLength={MAX_PASTE}
        wrap={text.trim().includes('\n') ? 'off' : 'soft'}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        data-autofocus
        value={text}
        onInput={({ currentTarget }) => {
          editor.pasted.value = currentTarget.value;
          setChoice({ index: 0 });
        }}
      />
      <div class="reading">
        {state && (
          <div class="board-room">
            <SmallBoard board={boardOf(state)} pictures={pictures} />
          </div>
        )}
        <p role="status">
          {pasted
            ? sentencesFor(pasted).join(' ')
            : t`Paste a grid, a list or a table of vehicles. Or type your card, with a letter for each vehicle, X for the hero and a dot for an empty cell.`}
          {pasted?.error && <small lang="en">{pasted.error}</small>}
        </p>
      </div>
      {pasted && <Choices pasted={pasted} index={index} onChoose={(index, hero) => setChoice({ index, hero })} />}
      <div class="actions">
        <Button label={t`Edit`} disabled={!state} onPress={() => take(false)}>
          <EditorIcon name="pencil" />
        </Button>
        <Button look="primary" icon="hint" label={t`Solution`} disabled={!state} onPress={() => take(true)} />
      </div>
    </Dialog>
  );
}
