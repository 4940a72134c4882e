import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WatchButton } from '../replay/watch-button';
import { formatNumber } from '../words/format';
import { needTags } from './alike-names';
import type { ListPage } from './client';

export interface RankingEntriesProps extends ListPage {
  /** Left out where no replays are offered. */
  readonly onWatch?: (tag: string, name: string) => void;
  readonly isLocked?: boolean;
}

/** The rows of a ranking. A server of the first release gives no `place` and no `tag`. */
export function RankingEntries({ entries, onWatch, isLocked }: RankingEntriesProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  // Names that are cut short may differ only in what is hidden.
  const [isCut, setIsCut] = useState<readonly boolean[]>([]);
  useLayoutEffect(() => {
    const names = Array.from(list.current?.querySelectorAll('bdi') ?? []);
    const observer = new ResizeObserver(() => setIsCut(names.map((name) => name.scrollWidth > name.clientWidth)));
    for (const name of names) observer.observe(name);
    list.current?.querySelector('.you')?.scrollIntoView({ block: 'nearest' });
    return () => observer.disconnect();
  }, [entries]);
  const isAlike = needTags(entries.map(({ name }) => name));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol class="entries" tabIndex={0} ref={list}>
      {entries.map(({ rank, place = rank, name, tag, score, you }, index) => (
        <li
          key={rank}
          class={`${you ? 'you' : ''} ${index && rank > entries[index - 1].rank + 1 ? 'after-gap' : ''}`}
          aria-current={you}
        >
          <i data-rank={place}>{formatNumber(place)}</i>
          <bdi>{name}</bdi>
          {tag && (isAlike[index] || isCut[index]) && <small dir="ltr">#{tag}</small>}
          <b>{formatNumber(score)}</b>
          {onWatch && tag && (
            <WatchButton label={t`Watch ${name}`} isLocked={isLocked} onPress={() => onWatch(tag, name)} />
          )}
        </li>
      ))}
    </ol>
  );
}
