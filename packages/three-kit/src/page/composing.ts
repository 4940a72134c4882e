/** What browsers report as the code of any key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

/** Whether a key belongs to an input method. Safari ends the composition before it sends the key that ended it. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === INPUT_METHOD_KEY;
