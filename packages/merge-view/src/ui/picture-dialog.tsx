import { t } from '@lingui/core/macro';
import { saveFile } from '@puzzle/three-kit';
import { Button, Dialog } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { postcard } from '../picture/postcard';
import { modeOf } from '../play/levels';
import { peopleInWords } from '../play/speech';
import type { View } from './view';

async function drawCity({ app: { deal, state }, board, theme }: View): Promise<File> {
  const name = deal.name ?? (modeOf(state) === 'metropolis' ? t`Metropolis` : t`My city`);
  const people = peopleInWords(state.score);
  const image = await postcard(board, { title: document.title, caption: t`${name}: ${people}` });
  return new File([image], `${theme.game}-${state.score}.png`, { type: 'image/png' });
}

/** The finished city as a picture. Plain HTTP and most desktops cannot share a file, so it can always be saved. */
export function PictureDialog({ view }: { view: View }): VNode {
  const [picture, setPicture] = useState<{ file: File; url: string } | 'failed'>();
  useEffect(() => {
    const drawn = drawCity(view).then((file) => ({ file, url: URL.createObjectURL(file) }));
    drawn.then(setPicture, () => setPicture('failed'));
    return () => {
      drawn.then(({ url }) => URL.revokeObjectURL(url), Boolean);
    };
  }, [view]);

  const ready = picture === 'failed' ? undefined : picture;
  const files = ready ? [ready.file] : [];
  const canSend = ready && navigator.canShare?.({ files });
  const save = (): void => ready && saveFile(ready.file.name, ready.file);
  const send = (): Promise<void> =>
    navigator.share({ files }).catch((error: Error) => (error.name === 'AbortError' ? undefined : save()));
  return (
    <Dialog title={t`Picture`} class="city-picture">
      <div class="print" role="status">
        {ready && <img src={ready.url} alt={t`The finished city`} />}
        {!ready && (picture ? t`This browser could not draw the picture.` : t`Drawing…`)}
      </div>
      <div class="actions">
        <Button look={canSend ? 'plain' : 'primary'} icon="save" label={t`Save`} disabled={!ready} onPress={save} />
        {canSend && <Button look="primary" icon="share" label={t`Send`} onPress={send} />}
      </div>
    </Dialog>
  );
}
