import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isComposing } from '../page/composing';
import { Button } from './button';
import { useKit } from './context';
import { DialogToasts } from './toasts';

export interface DialogProps {
  readonly title: string;
  /** `sheet` fills the screen. Others are free for a theme. */
  readonly class?: string;
  /** Marks the end of a game. Such a dialog has no Close button. */
  readonly result?: 'won' | 'lost';
  /** What Escape, Close and the browser's Back do. Going back, by default. */
  readonly onClose?: () => void;
  /** Shown in the header, beside the title. */
  readonly aside?: ComponentChildren;
  readonly onPointerDown?: () => void;
  readonly children: ComponentChildren;
}

/** What had the focus before the first of a run of dialogs. */
let opener: HTMLElement | null = null;

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, result, children, ...props }: DialogProps): VNode {
  const kit = useKit();
  const element = useRef<HTMLDialogElement>(null);
  const pressedHere = useRef(false);
  const close = props.onClose ?? ((): void => kit.back());

  useLayoutEffect(() => {
    kit.screens.onClose = close;
    return () => {
      if (kit.screens.onClose === close) kit.screens.onClose = undefined;
    };
  });

  useLayoutEffect(() => {
    opener ??= document.activeElement as HTMLElement | null;
    element.current?.showModal();
    // The browser's own autofocus is refused, with an error, in a portal's frame.
    element.current?.querySelector<HTMLElement>('[data-autofocus]:enabled')?.focus();
    // The opener is inert until the dialog has left the page.
    return () =>
      queueMicrotask(() => {
        if (kit.screen) return;
        opener?.focus({ preventScroll: true });
        opener = null;
      });
  }, [kit]);

  return (
    <dialog
      ref={element}
      class={`dialog ${props.class ?? ''}`}
      aria-label={title}
      data-result={result}
      onClose={close}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || isComposing(event)) return;
        // The browser would close it now and say so a frame later, and a key pressed in between would be lost.
        event.preventDefault();
        close();
      }}
      onPointerDownCapture={() => {
        pressedHere.current = true;
        props.onPointerDown?.();
      }}
      onClickCapture={(event) => {
        // A finger that was down before the dialog opened. Keys and screen readers click with no count.
        if (event.detail === 0 || pressedHere.current) return;
        event.stopPropagation();
        event.preventDefault();
      }}
    >
      <header>
        <h2>{title}</h2>
        {props.aside}
        {!result && <Button look="round" class="close" label={t`Close`} icon="close" onPress={close} />}
      </header>
      <div class="dialog-body">{children}</div>
      <DialogToasts />
    </dialog>
  );
}

export interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
}

export function Confirm({ title, text, action, onConfirm }: ConfirmProps): VNode {
  const kit = useKit();
  return (
    <Dialog title={title} class="confirm">
      <p>{text}</p>
      <div class="actions">
        <Button label={t`Cancel`} onPress={() => kit.back()} />
        <Button look="primary" label={action} onPress={onConfirm} />
      </div>
    </Dialog>
  );
}
