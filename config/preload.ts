import type { Rolldown } from 'vite';

const FIRST_CHAPTER = /\/levels\/0*1-.*\?pack$/;

/**
 * Fetches the first words beside the main script, and for a newcomer with no link the first chapter too.
 * That saves a first visit two round trips. It needs the variables of `first-script.ts`.
 */
export function preloadScript(bundle: Rolldown.OutputBundle): string {
  const chapter = Object.values(bundle).find(
    (file) => file.type === 'chunk' && FIRST_CHAPTER.test(file.facadeModuleId ?? ''),
  );
  const forNewcomers = `try {
  if (!/[?&](?!lang=|quality=)/.test(location.search) && Object.keys(localStorage).join().indexOf(game) < 0) {
    preload('modulepreload', 'script', '${chapter?.fileName}');
    if (language !== 'en') preload('preload', 'fetch', words + 'chapter-0.json');
  }
} catch (_) {}`;
  return `function preload(rel, as, href) {
  var link = document.createElement('link');
  link.rel = rel;
  link.as = as;
  link.crossOrigin = '';
  link.href = href;
  document.head.appendChild(link);
}
preload('preload', 'fetch', words + 'first.json');
${chapter ? forNewcomers : ''}`;
}
