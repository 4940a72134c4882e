import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useKit } from './context';
import { Icon, type IconName } from './icon';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** `round` shows only its icon, and `tile` its label under its icon. */
  readonly look?: 'plain' | 'primary' | 'round' | 'tile';
  readonly class?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly onPress: () => void;
  readonly children?: ComponentChildren;
}

export function Button({ label, icon, look = 'plain', disabled, pressed, ...props }: ButtonProps): VNode {
  const { sound } = useKit();
  return (
    <button
      type="button"
      class={`button ${look} ${props.class ?? ''}`}
      aria-label={look === 'round' ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      data-autofocus={look === 'primary' || undefined}
      onClick={() => {
        props.onPress();
        sound.play('click');
      }}
    >
      {icon && <Icon name={icon} />}
      {look !== 'round' && <span>{label}</span>}
      {props.children}
    </button>
  );
}

export function MuteButton(): VNode {
  const { settings } = useKit();
  const { muted } = settings.current.value;
  const toggle = (): void => settings.change({ muted: !muted });
  return <Button look="round" label={t`Mute`} icon={muted ? 'muted' : 'sound'} pressed={muted} onPress={toggle} />;
}
