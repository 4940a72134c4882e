import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { dateOf, hasBegun, today } from '../play/daily';
import { streakOf } from '../play/streaks';
import { merit } from '../saves/merge-progress';
import { formatNumber } from '../words/format';
import { Button } from './button';
import { useCommunity } from './community';
import { NextDaily } from './countdown';
import { streakInWords } from './daily-buttons';
import { Icon } from './icon';

function barredInWords(aid = ''): string {
  if (aid === 'hint') return t`Not ranked: hint used.`;
  if (aid === 'boosted') return t`Not ranked: booster used.`;
  return aid === 'undo' ? t`Not ranked: undo used.` : t`Not ranked: ${aid} used.`;
}

/** For a result dialog: the game's rank, its streak or challenge, and Share. Any buttons given stand beside Share. */
export function Standing({ children }: { children?: ComponentChildren } = {}): VNode | null {
  const community = useCommunity();
  if (!community) return children ? <div class="menu-tiles">{children}</div> : null;
  const { kit, options, identity } = community;
  const { game, rules } = options.session;
  const { id, scoreToBeat } = game.deal;
  const own = rules.rankOf(game.state);
  const counts = game.outcome?.counts;
  const ranked = counts && community.hasRanking(id);
  const { rank, note } = (ranked && community.online.value?.verdict) || {};
  const unnamed = ranked && community.lastScore.value && !identity.player?.name;
  const date = counts ? dateOf(id) : undefined;
  const isEarly = date !== undefined && !hasBegun(date);
  const isOnTime = date !== undefined && !isEarly && !game.late;
  const streak = isOnTime ? streakOf(kit.progress.data) : 0;
  const beaten = scoreToBeat !== undefined && counts && merit(own) > merit({ ...own, score: scoreToBeat });
  const [place, score] = [formatNumber(rank ?? 0), community.inWords(scoreToBeat ?? 0)];
  const unranked = unnamed ? t`Get Ranked` : t`Ranking`;
  const label = options.server ? (rank ? t`Rank ${place}` : unranked) : t`Your Bests`;
  const share = counts && <Button icon="share" label={t`Share`} onPress={() => kit.show('share')} />;
  return (
    <div class="standing">
      <p role="status">
        {streak > 0 && (
          <span>
            <Icon name="flame" /> {streakInWords(streak)}
          </span>
        )}
        {isOnTime && date === today() && scoreToBeat === undefined && <NextDaily />}
        {isEarly && <span>{t`That day has not begun, so this game does not count.`}</span>}
        {scoreToBeat !== undefined && <span>{beaten ? t`You beat ${score}` : t`Score to beat: ${score}`}</span>}
        {ranked && options.server && <span>{community.isBarred(game) ? barredInWords(options.barredAid) : note}</span>}
      </p>
      {(ranked || (counts && !children)) && (
        <div class="actions">
          {ranked && <Button icon="crown" label={label} onPress={() => kit.show(unnamed ? 'name' : 'ranking')} />}
          {!children && share}
        </div>
      )}
      {children && (
        <div class="menu-tiles">
          {children}
          {share}
        </div>
      )}
    </div>
  );
}
