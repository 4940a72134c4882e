import { i18n } from './i18n';

/** Words for a player: either the text itself, or a Lingui descriptor, which is looked up when it is shown. */
export type Message = string | { readonly id: string; readonly message?: string };

export const translate = (message: Message): string => (typeof message === 'string' ? message : i18n._(message));

/** The catalogue's words for data, such as a level's name. Data that no catalogue knows keeps its own text. */
export const translateData = (id: string, ownText: string): string =>
  Object.hasOwn(i18n.messages, id) ? i18n._(id) : ownText;
