import type { VNode } from 'preact';
import { Button } from '../ui/button';

/** Ends a row of a list. */
export const WatchButton = (props: { label: string; isLocked?: boolean; onPress: () => void }): VNode => (
  <Button
    look="round"
    class="watch"
    icon={props.isLocked ? 'lock' : 'play'}
    label={props.label}
    onPress={props.onPress}
  />
);
