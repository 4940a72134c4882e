import type { Place } from '@puzzle/slide-core';
import { type ScreenPoint, trackPointer } from '@puzzle/three-kit';
import type { RefObject } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Press } from '../draft/placer';
import type { Editor } from '../editor';

/** Follows presses on an element, in the cells of the board that is drawn behind it. */
export function usePresses(
  element: RefObject<HTMLElement | null>,
  editor: Editor,
  press: (start: Place) => Press,
): void {
  useEffect(() => {
    const { app, board } = editor.view;
    const placeOf = (point: ScreenPoint): Place =>
      board.picture.grid.peek().locate(app.kit.stage.rayThrough(point)) as Place;
    const lifetime = new AbortController();
    const follow = (start: ScreenPoint) => {
      const { move, release, cancel } = press(placeOf(start));
      return {
        move: (point: ScreenPoint) => move(placeOf(point)),
        release: (point: ScreenPoint) => release(placeOf(point)),
        cancel,
      };
    };
    const cancel = trackPointer(element.current as HTMLElement, { press: follow }, lifetime.signal);
    return () => {
      cancel();
      lifetime.abort();
    };
  }, [editor]);
}
