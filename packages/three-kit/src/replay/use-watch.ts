import type { Result } from '@puzzle/engine';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Replay } from './replay';
import type { Replays } from './replays';

export interface Watch {
  readonly isLoading: boolean;
  /** Why the last one did not open. */
  readonly reason?: string;
  open(find: () => Promise<Result<Replay>>): Promise<void>;
  /** Drops the reason, and any replay that is still on its way. */
  forget(): void;
}

/** Opens replays from a dialog. Only the last that was asked for opens, and only while the dialog is still there. */
export function useWatch(replays: Replays): Watch {
  const [status, setStatus] = useState<Pick<Watch, 'isLoading' | 'reason'>>({ isLoading: false });
  const asked = useRef(0);
  useEffect(() => () => void asked.current++, []);
  return {
    ...status,
    async open(find): Promise<void> {
      const turn = ++asked.current;
      setStatus({ isLoading: true });
      const found = await find();
      if (turn !== asked.current) return;
      setStatus({ isLoading: false, reason: found.ok ? undefined : found.error.message });
      if (found.ok) replays.watch(found.value);
    },
    forget(): void {
      asked.current++;
      setStatus({ isLoading: false });
    },
  };
}
