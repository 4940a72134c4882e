import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { HtmlTagDescriptor, Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

interface App {
  readonly name: string;
  readonly displayName: string;
  readonly description: string;
  readonly themeColor: string;
}

const ICONS = [
  { src: 'icon-192.png', size: 192, purpose: 'any' },
  { src: 'icon-512.png', size: 512, purpose: 'any' },
  { src: 'icon-full.png', size: 512, purpose: 'maskable' },
];

const slugOf = ({ name }: App): string => name.replace(/.*\//, '');

/** A phone cuts its own shape from a full icon, and keeps only the middle for certain. */
const onBackground = (svg: string, color: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="M0 0h100v100H0z" fill="${color}"/>${svg.replace('<svg ', '<svg x="10" y="10" width="80" height="80" ')}</svg>`;

const icons = (app: App, svg: string): Plugin => ({
  name: 'icons',
  generateBundle(): void {
    for (const { src, size, purpose } of ICONS) {
      const drawing = purpose === 'maskable' ? onBackground(svg, app.themeColor) : svg;
      const picture = new Resvg(drawing, { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } });
      this.emitFile({ type: 'asset', fileName: src, source: picture.render().asPng() });
    }
  },
});

const meta = (key: 'name' | 'property', values: Record<string, string>): HtmlTagDescriptor[] =>
  Object.entries(values).map(([name, content]) => ({ tag: 'meta', attrs: { [key]: name, content }, injectTo: 'head' }));

function head(app: App): Plugin {
  // Most sites that show a link's preview need the picture's whole address.
  const site = process.env.SITE_URL?.replace(/\/+$/, '');
  const image = site ? `${site}/${slugOf(app)}/preview.jpg` : 'preview.jpg';
  const { displayName, description, themeColor } = app;
  return {
    name: 'head',
    transformIndexHtml: (_html, { server }): HtmlTagDescriptor[] => [
      { tag: 'title', children: displayName, injectTo: 'head' },
      ...meta('name', { description, 'theme-color': themeColor, 'twitter:card': 'summary_large_image' }),
      ...meta('property', {
        'og:type': 'website',
        'og:title': displayName,
        'og:description': description,
        'og:image': image,
      }),
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-full.png' }, injectTo: 'head' },
      ...(server ? [] : meta('name', { 'service-worker': 'sw.js' })),
    ],
  };
}

/** A game's title, link preview, icons, manifest and offline cache, from its package.json and icon.svg. */
export function installable(folder: URL, wordsFolder: () => string): PluginOption {
  const read = (path: string): string => readFileSync(new URL(path, folder), 'utf8');
  const app: App = JSON.parse(read('package.json'));
  return [
    head(app),
    icons(app, read('public/icon.svg')),
    VitePWA({
      // The kit registers the worker, and chooses when an update takes over.
      injectRegister: false,
      registerType: 'prompt',
      includeManifestIcons: false,
      manifest: {
        name: app.displayName,
        short_name: app.displayName,
        description: app.description,
        start_url: './',
        scope: './',
        display: 'standalone',
        orientation: 'portrait',
        theme_color: app.themeColor,
        background_color: app.themeColor,
        categories: ['games'],
        icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
      },
      integration: {
        beforeBuildServiceWorker({ workbox }): void {
          workbox.importScripts = [`${wordsFolder()}worker.js`];
        },
      },
      workbox: {
        cacheId: slugOf(app),
        // English stands in for any language that the player has not kept.
        globPatterns: ['**/*.{html,js,css,svg,woff2}', 'icon-192.png', 'words/*/en/all.json'],
        globIgnores: ['words/*/worker.js', 'words/*/*/font.woff2'],
        // A font is cut down after it is named, so its name says nothing of its letters.
        dontCacheBustURLsMatching: /^(assets|words)\/.*\.(js|json|css|svg)$/,
        ignoreURLParametersMatching: [/^/],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ];
}
