import { nameOfDraft, ShareLevelDialog } from '@puzzle/three-kit/editor';
import { pageUrl } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Editor } from '../editor';
import { writeLevelLink } from '../keep/write-link';
import { LINK_PARAMETER } from '../level-link';

export function ShareDialog({ editor: { draft } }: { editor: Editor }): VNode {
  const [url, setUrl] = useState('');
  useEffect(() => {
    writeLevelLink({ ...draft, name: nameOfDraft(draft) }).then((link) =>
      setUrl(`${pageUrl()}?${LINK_PARAMETER}=${link}`),
    );
  }, [draft]);
  return <ShareLevelDialog url={url} />;
}
