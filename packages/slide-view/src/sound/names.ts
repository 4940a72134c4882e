/** The effects that the view plays. `slide` takes the speed of the drag. */
export type SoundName =
  'grab' | 'honk' | 'slide' | 'thud' | 'snap' | 'undo' | 'hint' | 'gate' | 'rev' | 'win' | 'finale';
