type EaseCurve = (progress: number) => number;
type EaseName =
  'linear' | 'quadIn' | 'quadOut' | 'quadInOut' | 'cubicIn' | 'cubicOut' | 'cubicInOut' | 'backIn' | 'backOut';

const OVERSHOOT = 1.70158;

const quadIn: EaseCurve = (progress) => progress ** 2;
const cubicIn: EaseCurve = (progress) => progress ** 3;
const backIn: EaseCurve = (progress) => progress ** 2 * (progress + OVERSHOOT * (progress - 1));

const out =
  (easeIn: EaseCurve): EaseCurve =>
  (progress) =>
    1 - easeIn(1 - progress);
const inOut =
  (easeIn: EaseCurve): EaseCurve =>
  (progress) =>
    progress < 0.5 ? easeIn(2 * progress) / 2 : 1 - easeIn(2 - 2 * progress) / 2;

/** The commonest curves of `Easing`. Using that one adds all of tween.js to a page, which is over 3 kB. */
export const Ease: Readonly<Record<EaseName, EaseCurve>> = {
  linear: (progress) => progress,
  quadIn,
  quadOut: out(quadIn),
  quadInOut: inOut(quadIn),
  cubicIn,
  cubicOut: out(cubicIn),
  cubicInOut: inOut(cubicIn),
  backIn,
  backOut: out(backIn),
};
