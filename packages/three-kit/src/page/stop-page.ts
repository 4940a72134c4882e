/** Replaces the page with the reason that the game cannot run. */
export function stopPage(textContent: string): undefined {
  document.body.replaceChildren(
    Object.assign(document.createElement('p'), { className: 'unsupported', role: 'alert', textContent }),
  );
}
