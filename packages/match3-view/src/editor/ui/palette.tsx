import { t } from '@lingui/core/macro';
import { translate } from '@puzzle/three-kit';
import { EditorIcon } from '@puzzle/three-kit/editor';
import type { VNode } from 'preact';
import { nameOf } from '../../play/speech';
import type { Brush, Tool } from '../draft/brush';
import { colorsOf } from '../draft/draft';
import { toolsOf } from '../draft/tools';
import type { Editor } from '../editor';
import { CellFace } from './cell-face';
import { PictureKey } from './picture-key';
import { sampleName } from './token-things';

const toolsFor = (editor: Editor): Tool[] => toolsOf(editor.offers, colorsOf(editor.draft));

const brushOf = (editor: Editor, { id, brushes }: Tool): Brush => brushes[editor.brushes.value[id]] ?? brushes[0];

const toolInHand = (editor: Editor, tools: Tool[]): Tool =>
  tools.find(({ id }) => id === editor.tool.value) ?? tools[0];

export const brushInHand = (editor: Editor): Brush => brushOf(editor, toolInHand(editor, toolsFor(editor)));

function toolName({ view: { theme } }: Editor, id: string): string {
  const own: Record<string, string | undefined> = {
    eraser: t`Eraser`,
    hole: t`Holes`,
    special: t`Specials`,
    ends: t`In and out`,
  };
  return own[id] ?? nameOf(theme, id === 'gem' ? 'match' : id);
}

/** A line for a tool that has only one brush, and so room for it. */
function toolHint({ view: { theme } }: Editor, id: string): string {
  if (id === 'eraser') return t`Leaves a plain cell, which is dealt any colour.`;
  if (id === 'teleporter') return t`Tap where pieces go in, then where they come out.`;
  return translate(theme.lessons[id]?.[1] ?? '');
}

function Swatch({ editor, tool, brush }: { editor: Editor; tool: Tool; brush: Brush }): VNode {
  const { sample, stamp: [rows, cols] = [1, 1] } = brush;
  if (tool.id === 'eraser') return <EditorIcon name="eraser" />;
  if (tool.id === 'treasure') {
    const style = { width: `${cols * 45}%`, height: `${rows * 45}%` };
    return <img style={style} src={editor.pictures.ofThing({ kind: 'treasure' })} alt="" />;
  }
  return (
    <span class={`face ${sample.base === 'x' ? 'hole' : ''}`}>
      <CellFace editor={editor} token={sample} isTapped={editor.draft.config.firing === 'tap'} />
    </span>
  );
}

function brushName(editor: Editor, tool: Tool, { sample, stamp: [rows, cols] = [1, 1] }: Brush): string {
  const name = sampleName(editor.view.theme, sample, editor.draft.config.firing === 'tap');
  return tool.id === 'treasure' ? t`${name}, ${cols} wide and ${rows} high` : name;
}

/** Every tool, and the brushes of the one in hand. */
export function Palette({ editor }: { editor: Editor }): VNode {
  const tools = toolsFor(editor);
  const held = toolInHand(editor, tools);
  const { id, brushes } = held;
  const brush = brushOf(editor, held);
  const hint = brushes.length > 1 ? brushName(editor, held, brush) : toolHint(editor, id);
  return (
    <div class="palette">
      <fieldset class="brushes" aria-label={toolName(editor, id)} data-count={brushes.length}>
        {brushes.length > 1 &&
          brushes.map((each, index) => (
            <PictureKey
              key={`${id} ${index}`}
              label={brushName(editor, held, each)}
              pressed={each === brush}
              onPress={() => {
                editor.brushes.value = { ...editor.brushes.value, [id]: index };
              }}
            >
              <Swatch editor={editor} tool={held} brush={each} />
            </PictureKey>
          ))}
        <p>
          {brushes.length === 1 && <b>{toolName(editor, id)} </b>}
          {hint}
        </p>
      </fieldset>
      <fieldset class="tools" aria-label={t`Tools`} style={{ '--across': Math.ceil(tools.length / 2) }}>
        {tools.map((tool) => (
          <PictureKey
            key={tool.id}
            label={toolName(editor, tool.id)}
            pressed={tool === held}
            onPress={() => {
              editor.tool.value = tool.id;
            }}
          >
            <Swatch editor={editor} tool={tool} brush={brushOf(editor, tool)} />
          </PictureKey>
        ))}
      </fieldset>
    </div>
  );
}
