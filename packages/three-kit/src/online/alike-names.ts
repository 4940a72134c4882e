const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** For each Latin letter, the digits and the Cyrillic and Greek letters that pass for it in one case or the other. */
const LOOK_ALIKES = 'aаα bвβ cс eеε hнһη jј kкκ li1|іӏι mмμ nν o0оο pрρ sѕ tтτ xхχ yуυ zζ'.split(' ');

const latinFor = (character: string): string =>
  LOOK_ALIKES.find((group) => group.includes(character))?.[0] ?? character;

/** The same for names that a reader could take for one another. */
const readingOf = (name: string): string =>
  Array.from(name.normalize('NFKD').toLowerCase().replace(INVISIBLE, ''), latinFor).join('');

/** For each name, whether it needs its tag beside it: it reads as another does, or could seem to have a tag in it. */
export function needTags(names: readonly string[]): boolean[] {
  const readings = names.map(readingOf);
  return readings.map(
    (reading) => reading.includes('#') || readings.indexOf(reading) !== readings.lastIndexOf(reading),
  );
}
