import { t } from '@lingui/core/macro';
import { Button, Dialog, Icon, Switch } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { directionName, nameOf } from '../../play/speech';
import type { Direction } from '../../rules-types';
import { SIZES } from '../draft/board-text';
import { type Arrival, boardOf } from '../draft/draft';
import { FEWEST_COLORS, resized, withColors, withConfig, withPropellers } from '../draft/edits';
import type { Editor } from '../editor';
import { PAINTERS } from '../plug-ins';
import { PictureKey } from './picture-key';
import { Stepper } from './stepper';

const CLOCKWISE: readonly Direction[] = ['down', 'left', 'up', 'right'];
const MAX_DIRECTIONS = 4;
/** The rules' own limit. */
const MAX_ARRIVALS = 4;

const turned = (direction: Direction): Direction => CLOCKWISE[(CLOCKWISE.indexOf(direction) + 1) % CLOCKWISE.length];

/** What can come in during play, as it first does. */
function arrivalsOnOffer(editor: Editor): Arrival[] {
  const plugIns = PAINTERS.flatMap(({ name, arrival }) => (arrival ? { type: name, token: arrival } : []));
  return [{ type: 'item' }, { type: 'ice' }, ...plugIns]
    .filter(({ type }) => editor.offers(type))
    .map((arrival) => ({ ...arrival, count: 0, every: 3 }));
}

export function BoardDialog({ editor }: { editor: Editor }): VNode {
  const { draft, offers, view } = editor;
  const { kit } = view.app;
  const { colors, firing, specials } = draft.config;
  const board = boardOf(draft);
  const [rows, cols] = [board.length, board[0].length];
  return (
    <Dialog title={t`Board`} class="editor-dialog">
      <Stepper
        label={t`Columns`}
        value={cols}
        range={SIZES.cols}
        onChange={(next) => editor.change(resized(draft, rows, next))}
      />
      <Stepper
        label={t`Rows`}
        value={rows}
        range={SIZES.rows}
        onChange={(next) => editor.change(resized(draft, next, cols))}
      />
      <Stepper
        label={t`Colours`}
        value={colors}
        range={[FEWEST_COLORS, view.theme.gems.length]}
        onChange={(next) => editor.change(withColors(draft, next))}
      />
      {offers('tap-row') && (
        <Switch
          label={t`Tap to fire specials`}
          on={firing === 'tap'}
          onChange={(on) => editor.change(withConfig(draft, { firing: on ? 'tap' : undefined }))}
        />
      )}
      {offers('propeller') && (
        <Switch
          label={t`Squares make propellers`}
          on={specials?.square === 'propeller'}
          onChange={(on) => editor.change(withPropellers(draft, on))}
        />
      )}
      <div class="menu-tiles">
        {offers('gravity') && (
          <Button icon="arrow" label={nameOf(view.theme, 'gravity')} onPress={() => kit.show('editor-gravity')} />
        )}
        {arrivalsOnOffer(editor).length > 0 && (
          <Button icon="clock" label={t`Arrivals`} onPress={() => kit.show('editor-arrivals')} />
        )}
      </div>
    </Dialog>
  );
}

export function GravityDialog({ editor }: { editor: Editor }): VNode {
  const { gravity = 'down' } = editor.draft.config;
  const { cycle, every } = typeof gravity === 'string' ? { cycle: [gravity], every: 3 } : gravity;
  const set = (directions: readonly Direction[], moves = every): void => {
    const steady = directions[0] === 'down' ? undefined : directions[0];
    const next = directions.length > 1 ? { cycle: directions, every: moves } : steady;
    editor.change(withConfig(editor.draft, { gravity: next }));
  };
  const resize = (count: number): void => {
    const next = cycle.slice(0, count);
    while (next.length < count) next.push(turned(next[next.length - 1]));
    set(next);
  };
  return (
    <Dialog title={nameOf(editor.view.theme, 'gravity')} class="editor-dialog">
      <div class="directions">
        {cycle.slice(0, MAX_DIRECTIONS).map((way, index) => {
          const direction = directionName(way);
          return (
            <PictureKey
              key={index}
              label={t`Pieces fall ${direction}`}
              onPress={() => set(cycle.with(index, turned(way)))}
            >
              <i class={way}>
                <Icon name="arrow" />
              </i>
            </PictureKey>
          );
        })}
      </div>
      <p class="aside">{t`Tap an arrow to turn it.`}</p>
      <Stepper label={t`Directions in turn`} value={cycle.length} range={[1, MAX_DIRECTIONS]} onChange={resize} />
      {cycle.length > 1 && (
        <Stepper label={t`Moves for each`} value={every} range={[1, 20]} onChange={(moves) => set(cycle, moves)} />
      )}
    </Dialog>
  );
}

export function ArrivalsDialog({ editor }: { editor: Editor }): VNode {
  const { theme, board } = editor.view;
  const { arrivals = [] } = editor.draft.config;
  return (
    <Dialog title={t`Arrivals`} class="editor-dialog">
      <p class="aside">{t`These come in with the new pieces, one at a time.`}</p>
      {arrivalsOnOffer(editor).map((fresh) => {
        const index = arrivals.findIndex(({ type }) => type === fresh.type);
        const arrival = arrivals[index] ?? fresh;
        const name = nameOf(theme, fresh.type);
        const set = (change: Partial<Arrival>): void => {
          const next = arrivals.toSpliced(index < 0 ? arrivals.length : index, 1, { ...arrival, ...change });
          const kept = next.filter(({ count }) => count).slice(0, MAX_ARRIVALS);
          editor.change(withConfig(editor.draft, { arrivals: kept }), `arrival ${fresh.type}`);
        };
        return (
          <div key={fresh.type} class="arrival">
            <Stepper
              label={name}
              value={arrival.count}
              range={[0, 99]}
              zero={t`None`}
              onChange={(count) => set({ count })}
              before={<img src={board.picture.pictures.of(fresh.type)} alt="" />}
            />
            {index >= 0 && (
              <Stepper
                label={t`${name}: moves between`}
                value={arrival.every}
                range={[1, 20]}
                onChange={(every) => set({ every })}
              />
            )}
          </div>
        );
      })}
    </Dialog>
  );
}
