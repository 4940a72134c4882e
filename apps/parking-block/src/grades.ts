import { msg } from '@lingui/core/macro';

/** In the order of the packs. `download` gives the scenery and the vehicles. */
export const GRADES = [
  { name: msg`Beginner`, place: msg`Sunrise Pier`, download: () => import('./places/pier') },
  { name: msg`Intermediate`, place: msg`Windmill Farm`, download: () => import('./places/farm') },
  { name: msg`Advanced`, place: msg`Sunset Harbour`, download: () => import('./places/harbour') },
  { name: msg`Expert`, place: msg`Twilight Airport`, download: () => import('./places/airport') },
  { name: msg`Grand Master`, place: msg`Neon Downtown`, download: () => import('./places/downtown') },
];
