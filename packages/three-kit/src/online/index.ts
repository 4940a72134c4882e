export { type Answer, type ListPage, type Membership, RankingClient, type Receipt, type Trouble } from './client';
export { Online, type OnlineScreen } from './online';
