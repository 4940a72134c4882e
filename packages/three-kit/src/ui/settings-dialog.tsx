import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { AnimationSpeed, QualityChoice } from '../saves/settings';
import { gameLanguages } from '../words/languages';
import { type Message, translate } from '../words/message';
import { Button } from './button';
import { useCommunity } from './community';
import { useKit } from './context';
import { Dialog } from './dialog';
import { LanguageSetting } from './language-setting';
import { Switch } from './switch';

/** A setting of one game's own, kept by `Settings.setSwitch`. */
export interface GameSwitch {
  readonly name: string;
  readonly label: string;
  readonly byDefault?: boolean;
}

const QUALITIES: readonly [QualityChoice, Message][] = [
  ['auto', msg`Auto`],
  ['high', msg`High`],
  ['low', msg`Low`],
];

const SPEEDS: readonly [AnimationSpeed, Message][] = [
  ['normal', msg`Normal`],
  ['fast', msg`Fast`],
];

interface ChoicesProps<Choice> {
  readonly label: string;
  readonly of: readonly [Choice, Message][];
  readonly chosen: Choice;
  readonly onChoose: (choice: Choice) => void;
}

const Choices = <Choice extends string>({ label, of, chosen, onChoose }: ChoicesProps<Choice>): VNode => (
  <fieldset class="setting" aria-label={label}>
    {label}
    <span class="choices">
      {of.map(([choice, name]) => (
        <Button key={choice} label={translate(name)} pressed={choice === chosen} onPress={() => onChoose(choice)} />
      ))}
    </span>
  </fieldset>
);

function Volume({ label, name }: { label: string; name: 'music' | 'effects' }): VNode {
  const { settings, sound } = useKit();
  const percent = Math.round(settings.current.value[name] * 100);
  return (
    <label class="setting">
      {label}
      <input
        type="range"
        step={5}
        value={percent}
        style={{ '--filled': `${percent}%` }}
        onInput={({ currentTarget }) => settings.change({ [name]: currentTarget.valueAsNumber / 100, muted: false })}
        onChange={() => sound.play('click')}
      />
    </label>
  );
}

export function SettingsDialog({ switches = [] }: { switches?: readonly GameSwitch[] }): VNode {
  const kit = useKit();
  const { settings } = kit;
  const community = useCommunity();
  const { vibration, quality, animationSpeed = 'normal' } = settings.current.value;
  return (
    <Dialog title={t`Settings`} class="settings">
      <Volume label={t`Music`} name="music" />
      <Volume label={t`Effects`} name="effects" />
      {'vibrate' in navigator && (
        <Switch label={t`Vibration`} on={vibration} onChange={(on) => settings.change({ vibration: on })} />
      )}
      <Switch
        label={t`Reduced motion`}
        on={settings.reducedMotion.value}
        onChange={(on) => settings.change({ reducedMotion: on })}
      />
      {switches.map(({ name, label, byDefault }) => (
        <Switch
          key={name}
          label={label}
          on={settings.isOn(name, byDefault)}
          onChange={(on) => settings.setSwitch(name, on)}
        />
      ))}
      <Choices
        label={t`Animation speed`}
        of={SPEEDS}
        chosen={animationSpeed}
        onChoose={(choice) => settings.change({ animationSpeed: choice })}
      />
      <Choices
        label={t`Quality`}
        of={QUALITIES}
        chosen={quality}
        onChoose={(choice) => settings.change({ quality: choice })}
      />
      {gameLanguages && <LanguageSetting languages={gameLanguages} />}
      {community && <Button icon="share" label={t`Move Progress`} onPress={() => kit.show('move')} />}
    </Dialog>
  );
}
