import { t } from '@lingui/core/macro';
import type { DealLink } from '@puzzle/three-kit';
import { fail } from '@puzzle/three-kit/rules';
import type { Level } from '../play/levels';
import type { Match3Rules } from '../play/rules';
import type { Theme } from '../theme';

export const LINK_PARAMETER = 'custom';

/** `?custom=`, which carries a whole level from the editor. */
export const levelLink = (theme: Theme, rules: Match3Rules): DealLink<Level> => ({
  parameter: LINK_PARAMETER,
  read: (text) =>
    import('./read-link').then(
      ({ readLevelLink }) => readLevelLink(text, theme, rules),
      () => fail('no-connection', t`That link needs the network.`),
    ),
});
