import type { Kit } from '../kit';
import { firstDeal } from '../play/first-deal';
import type { Deal } from '../play/game';
import { readLink } from '../play/link';
import type { DealLink, LoadingCatalogue } from './content';

/** Downloads what the page opens on, and tells the player why a link was not followed. Nothing if the download fails. */
export async function openingDeal<D extends Deal<unknown>>(
  kit: Kit,
  catalogue: LoadingCatalogue<D>,
  ownLink: DealLink<D> | undefined,
  rulesVersion: number,
): Promise<D | undefined> {
  const { deal: outline, complaint: linkError } = firstDeal(catalogue, kit, rulesVersion);
  const text = ownLink ? kit.query.get(ownLink.parameter) : null;
  const link = readLink(kit.query, catalogue.campaign?.levels.length ?? 0, rulesVersion);
  if (linkError) kit.notices.warn(linkError);

  if (ownLink && text !== null && link.ok) {
    const { version, scoreToBeat } = link.value;
    const own = await ownLink.read(text);
    if (own.ok) return { ...own.value, version, scoreToBeat, linked: true };
    kit.notices.warn(own.error.message);
  }
  const deal = await catalogue.load(outline.id);
  return deal && { ...outline, ...deal, seed: deal.seed ?? outline.seed };
}
