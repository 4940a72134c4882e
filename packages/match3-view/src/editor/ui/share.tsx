import { t } from '@lingui/core/macro';
import { Dialog, LinkBox, pageUrl } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Editor } from '../editor';
import { nameOfDraft } from '../keep/pack-file';
import { writeLevelLink } from '../keep/write-link';
import { LINK_PARAMETER } from '../level-link';

export function ShareDialog({ editor: { draft } }: { editor: Editor }): VNode {
  const [url, setUrl] = useState('');
  useEffect(() => {
    writeLevelLink({ ...draft, name: nameOfDraft(draft) }).then((link) =>
      setUrl(`${pageUrl()}?${LINK_PARAMETER}=${link}`),
    );
  }, [draft]);
  const game = document.title;
  return (
    <Dialog title={t`Share`}>
      <p class="aside">{t`The link holds the whole level, as it is now. Whoever opens it plays at once.`}</p>
      <LinkBox url={url} text={t`I made a level in ${game}. Can you win it?`} />
    </Dialog>
  );
}
