// A game with every mechanic, as far as the editor's model needs one.

import { MyLevels } from '@puzzle/three-kit/editor';
import { FakeStorage } from '../../../three-kit/test/fake-storage';
import { draftOf } from '../../src/editor/draft/draft';
import { readStoredDraft } from '../../src/editor/keep/stored-draft';
import { conveyorView } from '../../src/mechanics/conveyor';
import { countdownView } from '../../src/mechanics/countdown';
import { cupboardView } from '../../src/mechanics/cupboard';
import { sealView } from '../../src/mechanics/seal';
import { rulesOf } from '../../src/play/rules';

const everything = (...lacking: string[]) => new Proxy({}, { get: (_, name: string) => !lacking.includes(name) });

export const themeWithout = (...lacking: string[]) => ({
  gems: [{}, {}, {}, {}, {}],
  props: everything(...lacking),
  lessons: everything(...lacking),
  tileColors: [1, 2, 3],
  mechanics: [conveyorView, countdownView, cupboardView, sealView].filter(({ rules }) => !lacking.includes(rules.name)),
});

export const theme = themeWithout();
export const rules = rulesOf(theme);

export const PLAIN = '. . . . ./. . . . ./. . . . ./. . . . ./. . . . .';

export const levelOn = (board: string | string[] = PLAIN, config = {}, name = 'Test') => ({
  name,
  config: { colors: 5, moves: 20, goals: [{ type: 'color', color: 'a', count: 10 }], board, ...config },
});

export const draftOn = (...level: Parameters<typeof levelOn>) => draftOf(levelOn(...level));

/** One lane of teleporters through every cell of the largest board, which in three colours cascades on and on. */
export const MAZE = Array.from({ length: 9 }, (_, row) =>
  Array.from({ length: 8 }, (_, col) => {
    const along = ((row * 8 + col) * 29) % 72;
    return `.${along ? `<${along}` : 'S'}${along < 71 ? `>${along + 1}` : ''}`;
  }).join(' '),
);

export function myLevels(storage = new FakeStorage()) {
  const { vault } = storage.openTab();
  return { storage, levels: new MyLevels(vault, (data) => readStoredDraft(data, theme, rules)) };
}
