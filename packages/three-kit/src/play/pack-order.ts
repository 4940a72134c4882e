/** Pack files in the order of their chapters, so `10-…` comes after `9-…`. */
export const inPackOrder = (files: readonly string[]): string[] =>
  [...files].sort(new Intl.Collator('en', { numeric: true }).compare);
