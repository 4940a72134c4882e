import './town.css';
import { effect } from '@preact/signals';
import type { ScreenTable } from '@puzzle/three-kit/ui';
import type { View } from '../ui/view';
import { DistrictMap } from './district-map';
import { districtScreen, districtsOf } from './districts';
import type { TownArt } from './town-art';
import { TownMap } from './town-map';

/** The town, as `levels`, and each of its districts. */
export function mapScreensOf(view: View, art: TownArt): ScreenTable {
  const { kit } = view.app;
  const names = [0, ...view.theme.grades].map((_, district) => districtScreen(district));
  let left: number | undefined;
  const stop = effect(() => {
    if (kit.screen === 'levels') return;
    const district = names.indexOf(kit.screen ?? '');
    left = district < 0 ? undefined : district;
  });
  kit.lifetime.addEventListener('abort', stop);

  const screens: ScreenTable = { levels: () => <TownMap view={view} art={art} left={left} /> };
  for (const [index, name] of names.entries())
    screens[name] = () => <DistrictMap view={view} art={art} district={districtsOf(view)[index]} />;
  return screens;
}
