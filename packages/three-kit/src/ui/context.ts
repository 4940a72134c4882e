import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Kit } from '../kit';

export const KitContext = createContext<Kit | undefined>(undefined);

export function useKit(): Kit {
  const kit = useContext(KitContext);
  if (!kit) throw new Error('The kit’s components must be rendered by mountPage.');
  return kit;
}
