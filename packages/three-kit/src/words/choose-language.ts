// A build copies the text of these functions into the page, so they keep to syntax that old browsers read.

/** The first of some language tags that a game offers, in any region's form. */
export function matchLanguage(tags: readonly unknown[], offered: readonly string[]): string | undefined {
  let lastResort: string | undefined;
  for (let rank = 0; rank < tags.length; rank++) {
    const tag = String(tags[rank]).toLowerCase();
    let related: string | undefined;
    for (let index = offered.length; index--; ) {
      const each = offered[index].toLowerCase();
      if (each === tag) return offered[index];
      if (each.split('-')[0] === tag.split(/[-_]/)[0]) related = offered[index];
    }
    // A reader of Traditional Chinese may prefer their next language to Simplified.
    if (/^zh.(hant|tw|hk|mo)/.test(tag)) lastResort = related;
    else if (related) return related;
  }
  return lastResort;
}

/** The language that the address asks for, or else the one in a game's settings, or else the browser's. */
export function chooseLanguage(game: string, offered: readonly string[]): string {
  let stored: unknown;
  try {
    // Not through the vault, whose errors need words.
    const own = ['puzzle', game, 'settings'].join(':');
    // A game with no settings of its own has those of the origin's other games.
    const keys = localStorage.getItem(own) ? [own] : Object.keys(localStorage).sort();
    for (let index = 0; index < keys.length; index++) {
      if (/^puzzle:[^:]+:settings$/.test(keys[index]))
        stored = JSON.parse(localStorage.getItem(keys[index]) as string).data.language || stored;
    }
  } catch (_) {
    // Storage that is blocked or damaged names no language.
  }
  return (
    matchLanguage([(/[?&]lang=([\w-]*)/.exec(location.search) || [])[1]], offered) ||
    matchLanguage([stored], offered) ||
    matchLanguage(navigator.languages || [navigator.language], offered) ||
    'en'
  );
}
