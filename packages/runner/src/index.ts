export { readSkill } from './skills/folder.ts';
export { Toolbox } from './toolbox.ts';
