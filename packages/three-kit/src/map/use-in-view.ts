import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Whether an element is in its dialog's scrolling body, grown above and below by `margin`, a CSS length. */
export function useInView(element: RefObject<Element | null>, margin: string, atFirst = false): boolean {
  const [isInView, setInView] = useState(atFirst);
  useEffect(() => {
    if (!element.current) return;
    const observer = new IntersectionObserver((entries) => setInView(entries[entries.length - 1].isIntersecting), {
      root: element.current.closest('.dialog-body'),
      rootMargin: `${margin} 0px`,
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, margin]);
  return isInView;
}
