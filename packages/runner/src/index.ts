export { Toolbox } from './toolbox.ts';
