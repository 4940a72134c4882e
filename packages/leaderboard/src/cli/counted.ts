export const countedEntries = (count: number): string => `${count} ${count === 1 ? 'entry' : 'entries'}`;

export const countedLists = (count: number): string => `${count} ${count === 1 ? 'list' : 'lists'}`;
