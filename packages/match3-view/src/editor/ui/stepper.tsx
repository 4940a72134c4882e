import { t } from '@lingui/core/macro';
import { EditorIcon } from '@puzzle/three-kit/editor';
import { Icon, useKit } from '@puzzle/three-kit/ui';
import type { ComponentChildren, VNode } from 'preact';

export interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly step?: number;
  /** What 0 is called, such as "All". */
  readonly zero?: string;
  readonly onChange: (value: number) => void;
  readonly before?: ComponentChildren;
  readonly after?: ComponentChildren;
}

function numberIn(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(/[\s,]/g, '');
  return /^\d*$/.test(digits) ? Number(digits) : undefined;
}

/** A number that is stepped or typed. One from a pack may lie outside the range, and stays until it is changed. */
export function Stepper({ label, value, range: [least, most], step = 1, zero, ...props }: StepperProps): VNode {
  const { sound } = useKit();
  const shown = (number: number): string => (number ? String(number) : '');
  const set = (wanted: number): number => {
    const next = Math.max(least, Math.min(most, wanted));
    props.onChange(next);
    sound.play('click');
    return next;
  };
  return (
    <fieldset class="stepper" aria-label={label}>
      <small>{label}</small>
      {props.before}
      <button type="button" class="key" aria-label={t`${label}: fewer`} onClick={() => set(value - step)}>
        <EditorIcon name="minus" />
      </button>
      <input
        class={value > 999 ? 'field long' : 'field'}
        aria-label={label}
        inputMode="numeric"
        maxLength={9}
        placeholder={zero}
        value={shown(value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        // A dialog can close without its field losing the focus first.
        onInput={({ currentTarget: field }) => {
          const typed = numberIn(field.value);
          if (typed !== undefined && typed >= least && typed <= most) props.onChange(typed);
        }}
        onChange={({ currentTarget: field }) => {
          const typed = numberIn(field.value);
          field.value = shown(typed === undefined ? value : set(typed));
        }}
      />
      <button type="button" class="key" aria-label={t`${label}: more`} onClick={() => set(value + step)}>
        <Icon name="plus" />
      </button>
      {props.after}
    </fieldset>
  );
}
