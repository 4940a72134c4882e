import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button';

/** A link to pass on. Plain HTTP and some frames allow neither sharing nor the clipboard, so it can also be selected. */
export function LinkBox({ url, text, copyOnly }: { url: string; text?: string; copyOnly?: boolean }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  const select = (): void => {
    field.current?.focus();
    field.current?.select();
  };
  const copy = async (): Promise<void> => {
    select();
    try {
      await navigator.clipboard.writeText(text ? `${text} ${url}` : url);
      setStatus(t`Copied.`);
    } catch {
      setStatus(t`The link is selected. Copy it from there.`);
    }
  };
  const send = (): Promise<void> =>
    navigator.share({ text, url }).catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  const canShare = 'share' in navigator && !copyOnly;
  return (
    <>
      <div class="link-box">
        <input ref={field} class="field" aria-label={t`Link`} readOnly value={url} onClick={select} />
        <div class="actions">
          <Button look={canShare ? 'plain' : 'primary'} icon="link" label={t`Copy`} onPress={copy} />
          {canShare && <Button look="primary" icon="share" label={t`Send`} onPress={send} />}
        </div>
      </div>
      <p class="aside" role="status">
        {status}
      </p>
    </>
  );
}
