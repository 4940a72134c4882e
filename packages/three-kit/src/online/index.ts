export { type Answer, type ListPage, RankingClient, type Receipt, type Trouble } from './client';
export { Online, type OnlineScreen } from './online';
