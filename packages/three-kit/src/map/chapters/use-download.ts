import { useEffect, useState } from 'preact/hooks';
import { OnDemand } from '../../page/on-demand';

/** What `download` gives, once it has been wanted and has arrived. The map does without it until then. */
export function useDownload<T>(download: () => Promise<T>, isWanted = true): T | undefined {
  const [lifetime] = useState(() => new AbortController());
  const [part] = useState(() => new OnDemand(download, lifetime.signal));
  useEffect(() => () => lifetime.abort(), [lifetime]);
  useEffect(() => void (isWanted && part.load()), [part, isWanted]);
  return part.loaded.value;
}
