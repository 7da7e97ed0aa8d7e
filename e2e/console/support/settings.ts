export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const row = (page, text) => page.getByRole('row').filter({ hasText: text });

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Fills the open dialog's fields, by their labels. */
export async function fill(page, values) {
  for (const [label, value] of Object.entries(values))
    await page.getByRole('dialog').getByLabel(label, { exact: true }).fill(value);
}

/** Reads a key, a link or a secret from the dialog that shows it once, and closes that. */
export async function takeShownOnce(page) {
  const value = await page.getByRole('dialog').locator('code').textContent();
  await press(page, 'Done');
  return value;
}
