import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Community } from '../community';
import type { OnlineScreen } from '../online/index';
import { LoadingDialog } from './loading-dialog';

export const CommunityContext = createContext<Community | undefined>(undefined);

export const useCommunity = (): Community | undefined => useContext(CommunityContext);

export const LoadedScreen = ({ community, name }: { community: Community; name: OnlineScreen }): VNode =>
  community.online.value?.screen(name) ?? (
    <LoadingDialog load={() => community.load()} failed={community.loadFailed.value} />
  );
