import { LANGUAGES } from '../../config/catalogues';
import { dailyTour } from '../daily-tour';
import { GAMES } from '../games';
import { test } from '../player';
import { expectToFit, expectTourToFit } from '../small-screens';

for (const game of Object.keys(GAMES)) {
  for (const locale of LANGUAGES) {
    test.describe(`${game} in ${locale}`, () => {
      test.use({ game, locale, drawn: false });

      test('fits every screen on every small phone', ({ player }) => expectTourToFit(player, locale));

      test('fits a daily’s screens on every small phone', ({ player }) => dailyTour(player, () => expectToFit(player)));
    });
  }
}
