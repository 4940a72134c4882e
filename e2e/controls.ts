/** The controls that are under 44 px, or that a finger cannot reach even by scrolling. It runs in the page. */
export function awkwardControls(root) {
  const controls = [...root.querySelectorAll('button, input')];
  if (!controls.length) return ['there are no controls'];
  return controls.flatMap((control) => {
    const target = control.type === 'checkbox' ? control.closest('label') : control;
    const name = control.ariaLabel ?? (control.closest('label') ?? control).textContent;
    // A script can scroll what a finger cannot.
    const fixed = [];
    for (let parent = target.parentElement; parent; parent = parent.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(parent).overflowY)) fixed.push(parent);
    }
    target.scrollIntoView({ block: 'center', behavior: 'instant' });
    for (const parent of fixed) parent.scrollTo(0, 0);

    const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
    if (Math.round(Math.min(width, height)) < 44) return `${name} is ${width} × ${height}`;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return `${name} is off the screen`;
    return target.contains(document.elementFromPoint(left + width / 2, top + height / 2)) ? [] : `${name} is covered`;
  });
}
