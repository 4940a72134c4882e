/** What overflows, overlaps or is out of reach on the open dialog, or else on the board. It runs in the page. */
export function layoutFaults() {
  const dialog = document.querySelector('dialog[open]');
  const root = dialog ?? document.querySelector('main');
  const faults = new Set();
  const screen = new DOMRect(0, 0, document.documentElement.clientWidth, document.documentElement.clientHeight);
  const boxOf = (element) => element.getBoundingClientRect();
  const nameOf = (element) =>
    `"${(element.getAttribute('aria-label') ?? element.textContent).slice(0, 30) || element.className}"`;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((each) => boxOf(each).width > 1 && !each.closest('.unseen'));
  const fitsAcross = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const fits = (inner, outer) =>
    fitsAcross(inner, outer) && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const keepApart = (some, others) => {
    for (const a of some)
      for (const b of others)
        if (a.name !== b.name && overlap(a.box, b.box)) faults.add(`${[a.name, b.name].sort().join(' and ')} overlap`);
  };
  const named = (elements) => elements.map((element) => ({ name: nameOf(element), box: boxOf(element) }));
  /** Only lists may be longer than the screen. */
  const isInList = (element) => element.closest(':is(.levels, .help, .calendar) .dialog-body, .entries, .level-cards');

  if (document.documentElement.scrollWidth > screen.width) faults.add('the page scrolls sideways');
  for (const body of all('.dialog-body'))
    if (!isInList(body) && body.scrollHeight > body.clientHeight + 1)
      faults.add(`the dialog hides ${body.scrollHeight - body.clientHeight} px`);

  const controls = all('button, a, input, select').map((each) =>
    each.type === 'checkbox' ? each.closest('label') : each,
  );
  if (!controls.length) faults.add('there are no controls');
  for (const control of controls) {
    const box = boxOf(control);
    const atMiddle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.round(Math.min(box.width, box.height)) < 44) faults.add(`${nameOf(control)} is under 44 px`);
    if (!(isInList(control) ? fitsAcross : fits)(box, screen)) faults.add(`${nameOf(control)} is off the screen`);
    else if (!isInList(control) && !control.contains(atMiddle)) faults.add(`${nameOf(control)} is covered`);
  }
  const fixedControls = named(controls.filter((control) => !isInList(control)));
  keepApart(fixedControls, fixedControls);

  /** The goal card comes in from one side of the screen and leaves by the other. */
  const isSliding = (element) =>
    element
      .closest('.goal-card')
      ?.getAnimations()
      .some(({ effect }) => effect.getComputedTiming().progress !== null);

  const lines = [];
  for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    const { parentElement: parent, data } = texts.currentNode;
    // These are cut short or laid over one another on purpose.
    if (!data.trim() || parent.closest('.unseen, .captions, .entries, .badge, option') || isSliding(parent)) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const holder = parent.closest('.button, .toast, .plate, .plaque, .sign, .figures div, .dialog');
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is much taller than its letters.
      const [name, box] = [`"${data.slice(0, 30)}"`, new DOMRect(x, y + height / 4, width, height / 2)];
      const within = isInList(parent) ? fitsAcross : fits;
      if (!within(box, screen) || (holder && !within(box, boxOf(holder)))) faults.add(`${name} overflows`);
      if (!isInList(parent) && !parent.closest('.logo')) lines.push({ name, box });
    }
  }
  keepApart(lines, lines);

  if (!dialog) {
    const cells = all('[role=gridcell]').map((cell) => ({ name: 'the board', box: boxOf(cell) }));
    const [tips, panels] = [named(all('.toast')), named(all('.hud > *, .dock > *'))];
    for (const { name, box } of [...cells, ...tips, ...panels])
      if (!fits(box, screen)) faults.add(`${name} is off the screen`);
    keepApart(cells, [...tips, ...panels]);
    keepApart(tips, panels);
  }
  return [...faults];
}
