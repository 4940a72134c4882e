import './result-parts.css';
import { plural, t } from '@lingui/core/macro';
import { Button, formatNumber, Icon } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ChestPicture } from '../map/chest-picture';
import type { Boosters } from './boosters';
import { BOOSTERS, countIn, type GiftSource } from './gifts';
import { rankWarning } from './words';

/** After the result's stars have landed. */
const OPEN_AFTER_MS = 900;

const sourceInWords = (source: GiftSource): string =>
  ({ chests: t`Chest opened!`, stars: t`Star reward!`, streaks: t`Streak reward!` })[source];

const howMany = (name: string, count: number): string => plural(count, { one: `${name} ×#`, other: `${name} ×#` });

/** The boosters that have just been won, coming out of a chest. */
export function WonBoosters({ boosters, isGrand }: { boosters: Boosters; isGrand: boolean }): VNode | null {
  const { sound, settings } = boosters.kit;
  const [news] = useState(() => boosters.stock.takeNews());
  const [isOpen, setOpen] = useState(settings.reducedMotion.peek());
  useEffect(() => {
    if (!news.length) return undefined;
    const timer = setTimeout(() => {
      setOpen(true);
      sound.play('gift');
    }, OPEN_AFTER_MS / settings.speed.peek());
    return () => clearTimeout(timer);
  }, [news, sound, settings]);

  if (!news.length) return null;
  const gifts = news.map(({ gift }) => gift);
  const [{ source }] = news;
  return (
    <div class={`won-boosters ${isOpen ? 'open' : ''}`}>
      <i>
        {source === 'chests' ? (
          <ChestPicture isOpen={isOpen} isGrand={isGrand} />
        ) : (
          <Icon name={source === 'stars' ? 'star' : 'flame'} />
        )}
      </i>
      <p>{sourceInWords(source)}</p>
      <ul>
        {BOOSTERS.filter((booster) => countIn(gifts, booster)).map((booster) => (
          <li key={booster}>
            <img
              src={boosters.looks[booster].picture}
              alt={howMany(boosters.nameOf(booster), countIn(gifts, booster))}
            />
            <b aria-hidden="true">+{formatNumber(countIn(gifts, booster))}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The offer to play on after a near loss. */
export function MoreMoves({ boosters }: { boosters: Boosters }): VNode {
  return (
    <div class="more-moves">
      <Button label={t`Play On`} onPress={() => boosters.use({ use: 'moves' })}>
        <img src={boosters.looks.moves.picture} alt={t`with five more moves`} />
        <span class="star-total">{formatNumber(boosters.stock.left('moves'))}</span>
      </Button>
      {boosters.costsRank && <small>{rankWarning()}</small>}
    </div>
  );
}
