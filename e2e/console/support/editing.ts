import { expect } from './browser.ts';

export const editorOf = (page) => page.getByRole('textbox', { name: 'YAML', exact: true });

/** As a paste, so that the editor adds no indentation or brackets of its own. */
export async function write(page, text) {
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function confirm(page, action) {
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function save(page, action = 'Save') {
  await page.getByRole('button', { name: 'Review and save' }).click();
  await confirm(page, action);
}
