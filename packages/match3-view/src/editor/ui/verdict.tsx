import { plural, t } from '@lingui/core/macro';
import { EditorIcon } from '@puzzle/three-kit/editor';
import { Button, Dialog, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { withConfig } from '../draft/edits';
import type { Editor } from '../editor';
import type { Finding } from '../review/finding';
import { RATE_DEALS, SUGGESTED_RATE } from '../review/review';
import { difficultyInWords, findingInWords } from './review-words';

const FINDINGS_LISTED = 3;

function Problem({ editor, finding }: { editor: Editor; finding: Finding }): VNode {
  return (
    <span class={`finding ${finding.severity}`}>
      <EditorIcon name="warning" />
      {findingInWords(editor, finding)}
    </span>
  );
}

function WinRate({ editor }: { editor: Editor }): VNode {
  const { winRate, done } = editor.reviewer.current.value;
  const percent = Math.round((winRate ?? 0) * 100);
  const difficulty = difficultyInWords(winRate ?? 0);
  const waiting = done ? t`The bot could not play it.` : t`The bot is playing…`;
  return (
    <span class={`win-rate ${winRate === undefined && !done ? 'waiting' : ''}`} style={{ '--rate': `${percent}%` }}>
      <EditorIcon name="bot" />
      <span>{winRate === undefined ? waiting : t`${difficulty}: wins ${percent}%`}</span>
    </span>
  );
}

function Suggestion({ editor }: { editor: Editor }): VNode | null {
  const { draft } = editor;
  const { suggestion } = editor.reviewer.current.value;
  if (!suggestion || suggestion.moves === draft.config.moves) return null;
  const { moves, stars } = suggestion;
  return (
    <button
      type="button"
      class="key suggestion"
      onClick={() => {
        editor.change({ ...withConfig(draft, { moves }), ...(stars && { stars }) });
        editor.view.app.kit.sound.play('click');
      }}
    >
      <Icon name="hint" />
      {plural(moves, { one: 'Use # move', other: 'Use # moves' })}
    </button>
  );
}

/** The worst problem, or else how the bot fares, and its move limit. */
export function Verdict({ editor }: { editor: Editor }): VNode {
  const { kit } = editor.view.app;
  const { findings } = editor.reviewer.current.value;
  const [worst] = findings;
  const summary = worst ? <Problem editor={editor} finding={worst} /> : <WinRate editor={editor} />;
  return (
    <div class="verdict">
      <button type="button" class="key" aria-live="polite" onClick={() => kit.show('editor-review')}>
        {editor.levels.isStored ? (
          summary
        ) : (
          <span class="finding error">
            <EditorIcon name="warning" />
            {t`Not saved: storage is full or blocked.`}
          </span>
        )}
      </button>
      <Suggestion editor={editor} />
    </div>
  );
}

export function ReviewDialog({ editor }: { editor: Editor }): VNode {
  const { findings, winRate } = editor.reviewer.current.value;
  const sentences = findings.map((finding) => findingInWords(editor, finding));
  const listed = findings.filter((_, index) => sentences.indexOf(sentences[index]) === index).slice(0, FINDINGS_LISTED);
  const percent = SUGGESTED_RATE * 100;
  return (
    <Dialog title={t`Level Check`} class="editor-dialog review">
      {listed.map((finding) => (
        <Problem key={JSON.stringify(finding)} editor={editor} finding={finding} />
      ))}
      {(winRate !== undefined || !findings.length) && (
        <>
          <WinRate editor={editor} />
          <p class="aside">
            {t`A bot plays ${RATE_DEALS} deals of your level, and suggests the moves with which it would win ${percent}%.`}
          </p>
        </>
      )}
      <div class="actions">
        <Button look="primary" icon="check" label={t`Done`} onPress={() => editor.view.app.kit.back()} />
      </div>
    </Dialog>
  );
}
