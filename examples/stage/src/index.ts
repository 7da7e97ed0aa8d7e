export { Journal } from './journal.ts';
export { openStage } from './stage.ts';
export { giveUp, type Keelson, type Results, type Step, type Story } from './story.ts';
