import { create, formatBoard, unwrap } from '@puzzle/slide-core';
import { Random } from '@puzzle/three-kit/rules';
import { layoutOf, stateOf } from '../draft/layout';
import { harder } from './harder';
import type { HarderBoard, Job } from './jobs';
import { judge } from './verdict';

const SEARCH_MS = 2000;

addEventListener('message', ({ data: { board, harderThan } }: MessageEvent<Job>) => {
  const state = unwrap(create({ board }));
  if (harderThan === undefined) {
    for (const verdict of judge(state)) postMessage(verdict);
    return;
  }
  const began = performance.now();
  const random = new Random(crypto.getRandomValues(new Uint32Array(1))[0]);
  const found = harder(
    { layout: layoutOf(state), moves: harderThan },
    random,
    () => (performance.now() - began) / SEARCH_MS,
  );
  postMessage({ board: found && formatBoard(stateOf(found.layout)), done: true } satisfies HarderBoard);
});
