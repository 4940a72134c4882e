import { COLORS } from '@puzzle/match3-core';
import type { VNode } from 'preact';
import type { Editor } from '../editor';
import { DraftBoard } from './draft-board';

const GEMS = 18;

/** What hides the game in progress behind the editor's dialogs: the game's gems, and for a small dialog the open level. */
export function Scenery({ editor, withBoard }: { editor: Editor; withBoard: boolean }): VNode {
  const { theme } = editor.view;
  return (
    <div class="editor-scenery" aria-hidden="true">
      {Array.from({ length: GEMS }, (_, index) => (
        <img
          key={index}
          src={editor.pictures.ofThing({ kind: 'gem', color: COLORS[index % theme.gems.length] })}
          // Steps of the golden ratio spread them evenly, with no pattern to see.
          style={{
            left: `${((index * 61.8) % 100) - 5}%`,
            top: `${(index * 100) / GEMS}%`,
            rotate: `${((index * 47) % 70) - 35}deg`,
          }}
          alt=""
        />
      ))}
      {withBoard && (
        <div class="board-room">
          <DraftBoard editor={editor} draft={editor.draft} />
        </div>
      )}
    </div>
  );
}
