import { vi } from 'vitest';
import { Motion } from '../src/motion/motion';
import { Notices } from '../src/page/notices';
import { Screens } from '../src/page/screens';
import { Tips } from '../src/page/tips';
import { TurnController } from '../src/play/turn-controller';
import { FakeStorage } from './fake-storage';
import { levels, loadPage } from './toy-page';

const FRAME_MS = 20;

/** The toy game under a turn controller, with a view that takes `turnMs` over each turn. Timers must be fake. */
export function toyTurns({ storage = new FakeStorage(), query = '', turnMs = 200, options = {}, ...hooks } = {}) {
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, FRAME_MS));
  const page = loadPage(storage.openTab(), query, levels, { keepsResult: true, ...options });
  const [motion, screens, notices] = [new Motion(), new Screens(), new Notices()];
  const kit = { stage: { motion }, screens, notices, tips: new Tips(notices, page.progress, screens) };
  const turns = new TurnController(kit, page.session);
  /** What the view has been asked to do. */
  const log = [];
  const take = async (text) => {
    log.push(text);
    await motion.wait(turnMs);
  };
  turns.attach({
    show: ({ total }) => log.push(`show ${total}`),
    play: (events) => take(`play ${events}`),
    rewind: (events) => take(`rewind ${events}`),
    refuse: (move) => take(`refuse ${move}`),
    describe: (_events, { total }) => `Total ${total}.`,
    ...hooks,
  });
  turns.start();

  async function pass(ms) {
    for (let passed = 0; passed < ms; passed += FRAME_MS) {
      motion.step(FRAME_MS);
      await vi.advanceTimersByTimeAsync(FRAME_MS);
    }
  }
  async function playAll(...moves) {
    for (const move of moves) {
      turns.play(move);
      await pass(turnMs + FRAME_MS);
    }
  }
  return { ...page, ...kit, storage, turns, log, pass, playAll, moves: () => page.session.game.record.moves };
}
