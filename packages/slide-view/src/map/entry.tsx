import { t } from '@lingui/core/macro';
import { OnDemand } from '@puzzle/three-kit';
import { loadingScreen } from '@puzzle/three-kit/editor';
import { Button, formatNumber, type ScreenTable, StarTotal } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { View } from '../ui/view';
import { districtScreen, districtsOf, totalStars } from './districts';

/** The screens of the town, whose download starts at once, so that they are there if the network goes. */
export function townScreensOf(view: View): ScreenTable {
  const town = new OnDemand(async () => {
    const [{ mapScreensOf }, { art }] = await Promise.all([import('./map-screens'), view.theme.townArt()]);
    return mapScreensOf(view, art);
  }, view.app.kit.lifetime);
  town.load();
  const names = ['levels', ...districtsOf(view).map((_, district) => districtScreen(district))];
  return Object.fromEntries(names.map((name) => [name, loadingScreen(town, name)]));
}

/** The menu's way into the town. */
export function TownButton({ view }: { view: View }): VNode {
  const districts = districtsOf(view);
  const [count, { earned, of }] = [formatNumber(view.theme.grades.length), totalStars(districts)];
  return (
    <Button class="town-button" icon="map" label={t`Levels`} onPress={() => view.app.kit.show('levels')}>
      <StarTotal earned={earned} of={of} />
      <small>{t`Campaign and ${count} grades`}</small>
    </Button>
  );
}
