import { afterEach, describe, expect, test, vi } from 'vitest';
import { shareText } from '../src/online/share-text';
import { hasBegun, today } from '../src/play/daily';
import { dailyIn } from '../src/play/first-deal';
import { skipDaysLostToTravel, streakOf } from '../src/play/streaks';
import { mergeProgress } from '../src/saves/merge-progress';
import { secondsToMidnight } from '../src/ui/countdown';
import { FakeStorage } from './fake-storage';
import { loadPage } from './toy-page';

const [LA, LONDON, TOKYO, SYDNEY, AUCKLAND] = [
  'America/Los_Angeles',
  'Europe/London',
  'Asia/Tokyo',
  'Australia/Sydney',
  'Pacific/Auckland',
];

/** Takes a local time in 2027, as `03-01 15:00`. The first of March is a Monday. */
function goTo(zone: string, time: string) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(`2027-${time.replace(' ', 'T')}`));
}
afterEach(() => vi.useRealTimers().unstubAllEnvs());

function visit(storage, query = '') {
  const page = loadPage(storage.openTab(), query);
  skipDaysLostToTravel(page.progress);
  return { ...page, streak: () => streakOf(page.progress.data) };
}

function openDaily(storage, date = today()) {
  const page = visit(storage);
  page.session.open(dailyIn(page.catalogue, date));
  return page;
}

/** Wins today's daily at each place and time, and gives the streak before and after each. */
const streaksThrough = (stops, storage = new FakeStorage()) =>
  stops.map(([zone, time]) => {
    goTo(zone, time);
    const page = openDaily(storage);
    const before = page.streak();
    page.play(3, 3, 3);
    return `${before}→${page.streak()}`;
  });

test('the day turns at the player’s own midnight, and the countdown knows the length of the day', () => {
  const at = (zone, time) => {
    goTo(zone, time);
    return [today(), secondsToMidnight()];
  };
  expect(at(LA, '02-28 23:59:59')).toEqual(['2027-02-28', 1]);
  expect(at(TOKYO, '03-01 00:00')).toEqual(['2027-03-01', 24 * 3600]);
  expect(at(LA, '03-14 00:00')).toEqual(['2027-03-14', 23 * 3600]);
  expect(at(LA, '11-07 00:00')).toEqual(['2027-11-07', 25 * 3600]);
});

test.each([
  [
    'two afternoons on either side of midnight UTC',
    [
      [LA, '03-01 15:00'],
      [LA, '03-02 17:00'],
    ],
    '1→2',
  ],
  [
    'the end of a month',
    [
      [TOKYO, '02-28 00:01'],
      [TOKYO, '03-01 23:59'],
    ],
    '1→2',
  ],
  [
    'summer time',
    [
      [LA, '03-13 00:10'],
      [LA, '03-14 23:50'],
    ],
    '1→2',
  ],
  [
    'a flight over the date line that loses a day',
    [
      [LA, '03-01 18:00'],
      [SYDNEY, '03-03 22:00'],
    ],
    '1→2',
  ],
  [
    'a night flight east',
    [
      [LA, '03-01 18:00'],
      [LONDON, '03-03 07:00'],
    ],
    '1→2',
  ],
  [
    'a flight west, to the day before',
    [
      [SYDNEY, '03-01 09:00'],
      [SYDNEY, '03-02 09:00'],
      [LA, '03-01 18:00'],
    ],
    '2→2',
  ],
  [
    'a clock that was a year fast for a day',
    [
      [LA, '03-01 12:00'],
      [LA, '12-01 12:00'],
      [LA, '03-02 12:00'],
    ],
    '1→2',
  ],
  [
    'a day missed',
    [
      [TOKYO, '03-01 23:00'],
      [TOKYO, '03-03 00:30'],
    ],
    '0→1',
  ],
  [
    'a day missed as summer time begins',
    [
      [LA, '03-13 12:00'],
      [LA, '03-15 12:00'],
    ],
    '0→1',
  ],
  [
    'a day missed after a flight',
    [
      [LA, '03-01 18:00'],
      [SYDNEY, '03-04 08:00'],
    ],
    '0→1',
  ],
])('a streak, through %s', (_name, stops, last) => {
  expect(streaksThrough(stops).at(-1)).toBe(last);
});

test('a streak that was kept in UTC is as long in every time zone, at every hour that it was alive', () => {
  const dailies = Object.fromEntries(
    ['02-27', '02-28', '03-01'].map((day) => [`2027-${day}`, { stars: 3, merit: -3, better: 'lower', onTime: 1 }]),
  );
  for (const zone of ['Etc/GMT+12', LA, LONDON, TOKYO, AUCKLAND, 'Pacific/Kiritimati'])
    for (let hour = 0; hour < 48; hour += 1) {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(Date.UTC(2027, 2, 1, hour, 30));
      const storage = new FakeStorage();
      storage.openTab().vault.write('progress', { bests: {}, peaks: {}, dailies });
      const page = openDaily(storage);
      expect(page.streak(), `${zone} at ${hour}`).toBe(3);
      page.play(3, 3, 3);
      expect(page.streak(), `${zone} at ${hour}`).toBe(today() > '2027-03-01' ? 4 : 3);
    }
});

test('a streak as of a date leaves out later days', () => {
  const storage = new FakeStorage();
  streaksThrough(
    ['02-25', '02-27', '02-28', '03-01'].map((day) => [LA, `${day} 12:00`]),
    storage,
  );
  const { data } = visit(storage).progress;
  expect(['02-28', '03-01', '03-02', '03-03'].map((day) => streakOf(data, `2027-${day}`))).toEqual([2, 3, 3, 0]);
});

test('a streak joins up across devices', () => {
  const [phone, tablet] = ['03-01', '03-02'].map((day) => {
    const storage = new FakeStorage();
    streaksThrough([[LA, `${day} 12:00`]], storage);
    return visit(storage).progress.data;
  });
  expect(streakOf(mergeProgress(phone, tablet))).toBe(2);
});

describe('a daily that is begun before midnight', () => {
  test.each(['', 'daily=2027-03-01'])('counts when it is finished after, through a reload of ?%s', (query) => {
    const storage = new FakeStorage();
    goTo(LA, '03-01 23:58');
    (query ? visit(storage, query) : openDaily(storage)).play(3);
    goTo(LA, '03-02 00:03');
    const page = visit(storage, query);
    page.play(3, 3);
    expect([page.streak(), Object.keys(page.progress.data.dailies)]).toEqual([1, ['2027-03-01']]);
  });

  test('counts when it is lost after midnight and then retried', () => {
    goTo(LA, '03-01 23:58');
    const page = openDaily(new FakeStorage());
    goTo(LA, '03-02 00:03');
    page.play(3, 3, 2, 3);
    expect(page.streak()).toBe(0);
    page.session.restart();
    page.play(3, 3, 3);
    expect(page.streak()).toBe(1);
  });
});

test('a past day keeps its score and adds to no streak, through an undo, a restart and a reload', () => {
  const storage = new FakeStorage();
  goTo(LA, '03-02 00:03');
  const { session, play } = openDaily(storage, '2027-02-10');
  session.restart();
  play(3, 2);
  session.undo();
  const page = visit(storage);
  page.play(3, 3);
  expect([page.streak(), page.progress.bestScore('daily:2027-02-10')]).toEqual([0, 3]);
  expect(page.progress.data.dailies['2027-02-10'].onTime).toBe(0);
});

test('a link to tomorrow counts once that day has begun somewhere, and not before', () => {
  const kept = ['01:59', '02:00'].map((time) => {
    goTo(LA, `03-01 ${time}`);
    const page = visit(new FakeStorage(), 'daily=2027-03-02');
    page.play(3, 3, 3);
    return [hasBegun('2027-03-02'), page.progress.bestScore('daily:2027-03-02')];
  });
  expect(kept).toEqual([
    [false, undefined],
    [true, 3],
  ]);
});

test('a daily is shared as one line, with its stars and the streak', () => {
  const storage = new FakeStorage();
  streaksThrough([[LA, '03-01 12:00']], storage);
  goTo(LA, '03-02 12:00');
  const { session, progress, play } = openDaily(storage);
  play(3, 3, 3);
  const community = { kit: { progress }, options: { session }, inWords: (moves) => `${moves} moves` };
  expect(shareText(community, 'Toy')).toBe('⭐⭐⭐ 3 moves in the Toy daily of 2 Mar. Can you beat that? 🔥2');
});
