import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { Progress } from '../saves/progress';
import type { CommunityBase } from './community-base';

/** Three levels or dailies are worth keeping. So is one game, where there are no levels and a game is long. */
const WORTH_KEEPING = { withLevels: 3, withoutLevels: 1 };

const countResults = ({ data }: Progress): number => Object.keys({ ...data.bests, ...data.dailies }).length;

const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** Plain HTTP has no `navigator.storage`, which counts as a refusal. */
const askToPersist = async (): Promise<boolean> => (await navigator.storage?.persist?.().catch(() => false)) ?? false;

/**
 * Asks the browser to keep the page's storage. If it will not, and the player has progress worth keeping, a tip on the
 * next board says so, once, and leads to the `keep` screen.
 */
export function warnOfStorageRisk({ kit, options }: Pick<CommunityBase, 'kit' | 'options'>): void {
  const enough = WORTH_KEEPING[options.catalogue.campaign ? 'withLevels' : 'withoutLevels'];
  let persisted: Promise<boolean> | undefined;
  const stop = computed(() => options.session.game.outcome !== undefined).subscribe(async (isOver) => {
    // Asked only once there is something to lose, since Firefox puts the question to the player.
    if (isOver) persisted ??= askToPersist();
    else if (persisted && !(await persisted) && !isInstalled() && countResults(kit.progress) >= enough) {
      kit.tips.add({
        id: 'storage-risk',
        text: t`This browser may delete your progress.`,
        action: { label: t`Keep It`, onPress: () => kit.show('keep') },
      });
    }
  });
  kit.lifetime.addEventListener('abort', stop);
}
